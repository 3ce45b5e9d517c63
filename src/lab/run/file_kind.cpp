#include "lab/run/file_kind.hpp"

#include "lab/level/level_file.hpp"
#include "lab/project/project.hpp"
#include "lab/take/capture_file.hpp"
#include "lab/take/recording_file.hpp"
#include "lab/take/trace_file.hpp"
#include "text/relaxed_json.hpp"

namespace kite::lab {
namespace {

bool starts_like_json(const Path& path) {
  std::string start(256, '\0');
  open_file(path).read(start.data(), static_cast<std::streamsize>(start.size()));
  const std::size_t first = start.find_first_not_of(std::string_view(" \t\r\n\0\xEF\xBB\xBF\xFF\xFE", 10));
  return first != std::string::npos && (start[first] == '{' || start[first] == '/');
}

}  // namespace

FileKind kind_of_file(const Path& path, const LogOptions& options) {
  return within(to_text(path), [&] {
    const std::string extension = text::lower_case(to_text(path.extension()));
    if (!is_recording(path) && is_capture(path)) return FileKind::kCapture;
    if (is_recording(path) || extension == ".kite") return FileKind::kRecording;
    if (starts_like_json(path) && is_project_file(path)) return FileKind::kProject;
    if (is_level_file(path)) return FileKind::kLevel;
    if (!starts_like_json(path) && extension != ".json")
      return is_trace(path, options) ? FileKind::kTrace : FileKind::kTrack;
    const Json document = text::parse_json(read_file(path, kMaxDocumentBytes));
    const bool is_scenario =
        document.contains("format") ? document["format"] == "kite-scenario" : document.contains("player");
    return is_scenario ? FileKind::kScenario : FileKind::kPreset;
  });
}

}  // namespace kite::lab
