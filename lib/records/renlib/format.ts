/** The layout of RenLib's files. A library is a header and then its nodes depth first, each a point and flags. */

export const SIDE = 15;
export const SIGNATURE = [0xff, ..."RenLib".split("").map((letter) => letter.charCodeAt(0)), 0xff];
export const HEADER_LENGTH = 20;

export const FLAGS = {
  hasSibling: 0x80,
  isLeaf: 0x40,
  oldComment: 0x20,
  isMarked: 0x10,
  comment: 0x08,
  isShownFirst: 0x04,
  isOnlyLabel: 0x02,
  extension: 0x01,
} as const;

/** In the second byte of an extension: a label follows, for the node's point in the position before it. */
export const HAS_LABEL = 0x01;
/** Between a comment's title and its body. */
export const TITLE_END = "\b";

/** The flags that only RenLib has a use for, as SGF properties: a hotspot, and a private one. */
export const KEPT_FLAGS = [[FLAGS.isMarked, "HO"], [FLAGS.isShownFirst, "XF"]] as const;
