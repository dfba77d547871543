export const KB = 1024;
export const MB = KB * KB;

export function formatSize(bytes: number, language: string): string {
  return bytes < MB
    ? `${Math.ceil(bytes / KB).toLocaleString(language)} KB`
    : `${(bytes / MB).toLocaleString(language, { maximumFractionDigits: 1 })} MB`;
}
