import type { Plugin } from "vite";

/**
 * Writes each proto file's descriptor as its bytes, in place of the base64 that the generator writes. Base64 hides
 * repeated names from gzip, which costs a first visit several KiB.
 */
export function compressibleDescriptors(): Plugin {
  return {
    name: "compressible-descriptors",
    apply: "build",
    transform: {
      filter: { id: /_pb\.ts$/ },
      handler: (code) =>
        code.replace(/(?<=fileDesc\()"([\w+/=]+)"/, (_, base64: string) => `btoa(${JSON.stringify(atob(base64))})`),
    },
  };
}
