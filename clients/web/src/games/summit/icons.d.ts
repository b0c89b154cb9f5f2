declare module "*.icons.toml" {
  const tables: Record<string, Record<string, { path: string; hue: number }>>;
  export default tables;
}
