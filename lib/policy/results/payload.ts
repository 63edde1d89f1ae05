export interface ImageBlock {
  type: 'image';
  data: string;
  mimeType: string;
}

export type ContentBlock = { type: 'text'; text: string } | ImageBlock;

/** All of a server's answer that may reach an agent. Plain JSON, so that it can be kept and paged. */
export interface Payload {
  text: string;
  images: ImageBlock[];
  isError: boolean;
  /** The injection screen matched, and is set to flag rather than refuse. */
  flagged?: true;
}

/** The tool that an answer came from. */
export interface Source {
  connectionId: string;
  label: string;
  toolId: string;
  publishedName: string;
  remoteName: string;
}

export type Answer = { result: unknown } | { error: { code: number; message: string; data?: unknown } };
