// How a project names the files that it uses.
#pragma once

#include "lab/io/files.hpp"

namespace kite::lab {

// Absolute, with no "." or "..", and with links in its folders followed.
Path full_path(const Path& path);
// Such as "dog", for that name or the file's path; empty if it is no file of the `shipped` folder.
std::string shipped_name(const Path& file, const Path& shipped);
// A bare name is the shipped file's if there is one, so that no file saved beside a project changes its meaning.
Path find_for_project(const std::string& name_or_file, const Path& folder, const Path& shipped,
                      const std::string& kind);

// Whether the file is still there after the folder is moved or sent to somebody.
bool travels_with(const Path& file, const Path& folder, const Path& shipped);
// What find_for_project takes to find it again.
std::string name_for_project(const Path& file, const Path& folder, const Path& shipped);

}  // namespace kite::lab
