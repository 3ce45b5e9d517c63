// Reading files, and finding the ones that ship with Kite.
#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace kite::lab {

using Path = std::filesystem::path;

// Paths are UTF-8 wherever they are text, whatever the locale.
Path to_path(const std::string& utf8);
std::string to_text(const Path& path);

// These two throw a UserError that does not name the file; see within().
std::ifstream open_file(const Path& path);
std::string read_file(const Path& path, std::uintmax_t max_bytes);
// Whether a JSON file has comments, which a save would drop. False if it cannot be read.
bool has_comments(const Path& path);

// The folder that holds presets/ and assets/, found from the program's own location.
Path shipped_folder();
// The names, without ".json", of the files in a folder, in order.
std::vector<std::string> json_names_in(const Path& folder);
// A file's path (relative to `base`), or else the name of a file in `shipped`. `kind` is for the error message.
Path find_named_file(const std::string& name_or_file, const Path& base, const Path& shipped, const std::string& kind);

// The system's message, translated if it is a common one.
std::string system_message(const std::error_code& error);

}  // namespace kite::lab
