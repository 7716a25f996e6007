const INCHES_A_METRE = 39.3701;

/** The pixels an inch, across and down, that a PNG or JPEG states. */
export function densityOf(bytes: Buffer): [number, number] | undefined {
  const png = bytes.subarray(0, Math.max(0, bytes.indexOf("IDAT"))).indexOf("pHYs");
  if (bytes.toString("latin1", 1, 4) === "PNG" && png > 0 && bytes[png + 12] === 1)
    return [
      bytes.readUInt32BE(png + 4) / INCHES_A_METRE,
      bytes.readUInt32BE(png + 8) / INCHES_A_METRE,
    ];
  const scale = bytes.toString("latin1", 6, 10) === "JFIF" && [0, 1, 2.54][bytes[13] ?? 0];
  return scale ? [bytes.readUInt16BE(14) * scale, bytes.readUInt16BE(16) * scale] : undefined;
}
