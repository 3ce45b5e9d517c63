// A dialog for choosing a file to open or to save.
#pragma once

#include <functional>
#include <optional>

#include "lab/io/files.hpp"

namespace kite::sandbox {

struct FileRequest {
  const char* title = "";                        // a key
  std::vector<std::string> extensions;           // those to list; the first is added to a new name. None for a folder
  std::string suggested_name;                    // empty to open a file
  std::function<bool(const lab::Path&)> accept;  // false keeps the dialog open

  bool wants_folder() const { return extensions.empty(); }
};

class FileBrowser {
 public:
  void ask(FileRequest request);
  // Where the next request starts.
  void go_to(const lab::Path& folder) { folder_ = folder; }
  bool is_open() const { return request_.has_value(); }
  // Shows `last_error` if the choice was not accepted.
  void draw(const std::string& last_error);

 private:
  struct Entry {
    bool is_file;
    std::string name;
    auto operator<=>(const Entry&) const = default;
  };

  void enter(const lab::Path& folder);
  bool draw_entries();
  bool choose(const FileRequest& request);

  std::optional<FileRequest> request_;
  std::vector<std::string> extensions_;
  lab::Path folder_;
  std::vector<Entry> entries_;
  std::string name_;
  std::string problem_;
  lab::Path confirmed_;  // the file that the designer was warned of replacing
  bool refused_ = false;
  bool wants_focus_ = false;
};

}  // namespace kite::sandbox
