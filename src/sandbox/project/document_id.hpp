#pragma once

namespace kite::sandbox {

// Tells a document from one that was opened in its place. Copies keep it, through edits and saves.
inline int new_document_id() {
  static int last = 0;
  return ++last;
}

}  // namespace kite::sandbox
