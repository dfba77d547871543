const EXTENSIONS: Record<string, string[]> = {
  'application/pdf': ['.pdf'],
  'image/png': ['.png'],
  'image/jpeg': ['.jpg', '.jpeg'],
  'image/gif': ['.gif'],
  'image/webp': ['.webp'],
};

/**
 * A computer opens a download by its extension, so the name must end in that of the real content, and hold
 * no mark that makes it read as another.
 */
export function datasheetName(given: string, mediaType: string): string {
  const name = given.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '').trim() || 'datasheet';
  const extensions = EXTENSIONS[mediaType] ?? [];
  const fits = extensions.some((extension) => name.toLowerCase().endsWith(extension));
  return fits ? name : name + (extensions[0] ?? '');
}
