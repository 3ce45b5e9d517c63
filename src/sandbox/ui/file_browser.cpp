#include "sandbox/ui/file_browser.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <cstdlib>
#include <utility>

#include "sandbox/ui/widgets.hpp"
#include "text/words.hpp"

namespace kite::sandbox {

namespace fs = std::filesystem;

void FileBrowser::ask(FileRequest request) {
  name_ = request.suggested_name;
  extensions_ = request.extensions;
  request_ = std::move(request);
  std::error_code ignored;
  enter(folder_.empty() ? fs::current_path(ignored) : folder_);
}

void FileBrowser::enter(const lab::Path& folder) {
  std::error_code error;
  folder_ = fs::weakly_canonical(folder, error);
  entries_.clear();
  for (fs::directory_iterator at(folder_, error), end; !error && at != end; at.increment(error)) {
    std::error_code ignored;
    const Entry entry{!at->is_directory(ignored), lab::to_text(at->path().filename())};
    const bool listed = std::ranges::count(extensions_, text::lower_case(lab::to_text(at->path().extension()))) > 0;
    if (!entry.name.starts_with('.') && (!entry.is_file || listed)) entries_.push_back(entry);
  }
  std::ranges::sort(entries_);
  problem_ = error ? tr("This folder cannot be read: {}", lab::system_message(error)) : "";
  confirmed_.clear();
  refused_ = false;
  wants_focus_ = true;
}

// Gives whether a file was double-clicked.
bool FileBrowser::draw_entries() {
  bool chosen = false;
  std::optional<lab::Path> next_folder;
  ImGui::BeginChild("entries", {0, std::min(px(260), ImGui::GetIO().DisplaySize.y * 0.4F)},
                    ImGuiChildFlags_AlwaysUseWindowPadding);
  for (const Entry& entry : entries_) {
    ImGui::PushID(&entry);
    ImGui::PushStyleColor(ImGuiCol_Text, entry.is_file ? colour::kText : colour::kAccent);
    if (ImGui::Selectable(plain_label(entry.is_file ? entry.name : entry.name + "/").c_str(), entry.name == name_,
                          ImGuiSelectableFlags_AllowDoubleClick)) {
      const bool twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
      if (entry.is_file) name_ = entry.name;
      if (!entry.is_file && twice) next_folder = folder_ / lab::to_path(entry.name);
      chosen = entry.is_file && twice;
    }
    mark_item(entry.name);
    ImGui::PopStyleColor();
    ImGui::PopID();
  }
  if (entries_.empty()) text("Nothing here to open.", colour::kMuted);
  ImGui::EndChild();
  if (next_folder) enter(*next_folder);
  return chosen;
}

// Gives whether the dialog is done.
bool FileBrowser::choose(const FileRequest& request) {
  wants_focus_ = true;
  if (name_.empty()) return false;
  std::error_code ignored;
  lab::Path path = folder_ / lab::to_path(name_);
  if (fs::is_directory(path, ignored) && !request.wants_folder()) {
    name_ = request.suggested_name;
    enter(path);
    return false;
  }
  const bool saving = !request.suggested_name.empty();
  if (saving && !request.wants_folder() && text::lower_case(lab::to_text(path.extension())) != extensions_.front())
    path += extensions_.front();
  if (saving && fs::exists(path, ignored) && std::exchange(confirmed_, path) != path) {
    const std::string name = lab::to_text(path.filename());
    problem_ = request.wants_folder() ? tr("{} exists already. Save again to replace the presets in it.", name)
                                      : tr("{} exists already. Save again to replace it.", name);
    return false;
  }
  problem_.clear();
  refused_ = !request.accept(path);
  if (!refused_) folder_ = path.parent_path();
  return !refused_;
}

void FileBrowser::draw(const std::string& last_error) {
  if (!request_) return;
  const FileRequest request = *request_;
  const std::string title = tr(request.title) + "###files";
  ImGui::OpenPopup(title.c_str());
  ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({px(580), 0});
  if (!ImGui::BeginPopupModal(title.c_str(), nullptr, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove)) return;

  if (button("Up", "The folder above")) enter(folder_.parent_path());
  if (const char* home = std::getenv("HOME")) {
    ImGui::SameLine();
    if (button("Home")) enter(home);
  }
  ImGui::SameLine();
  wrapped_text(lab::to_text(folder_), colour::kMuted);
  bool chosen = draw_entries();

  if (std::exchange(wants_focus_, false)) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-1);
  chosen |= ImGui::InputTextWithHint("##name", tr("A file's name, or a whole path").c_str(), &name_,
                                     ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  if (!problem_.empty()) wrapped_text(problem_, colour::kWarning);
  if (refused_) wrapped_text(last_error, colour::kError);
  chosen |= button(request.suggested_name.empty() ? "Open##file" : "Save##file");
  ImGui::SameLine();
  if (button("Cancel") || ImGui::IsKeyPressed(ImGuiKey_Escape) || (chosen && choose(request))) {
    request_.reset();
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

}  // namespace kite::sandbox
