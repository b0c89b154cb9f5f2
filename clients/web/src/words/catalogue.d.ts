declare module "catalogue/*" {
  const messages: Record<string, string | { one: string; other: string }>;
  export default messages;
}
