#include "sandbox/workspace/autosave.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <random>
#include <utility>

#include "lab/take/recording_file.hpp"
#include "sandbox/language/language.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;
namespace fs = std::filesystem;

std::map<int, const Take*> takes_worth_saving(const Session& session) {
  std::map<int, const Take*> takes;
  for (const SharedTake& kept : session.library.takes()) {
    if (kept->is_unsaved) takes[kept->number] = &kept->take;
  }
  const Stage& stage = session.stage;
  if (stage.was_driven() || !stage.take().marks.empty() || session.is_recording()) {
    takes[stage.take_number()] = &stage.take();
  } else if (!session.library.takes().empty() && session.library.takes().back()->number > 0) {
    takes[session.library.takes().back()->number] = &session.library.takes().back()->take;  // the last that was driven
  }
  return takes;
}

bool has_changes(const ProjectDocument& project) {
  if (!project.path().empty() || project->needs_project_file()) return project.is_modified();
  return project->level.is_modified() || project->party[0].character.is_modified();
}

std::string names_in(const Party& party) {
  std::string names;
  for (const auto& [number, member] : party.members)
    names += (names.empty() || member.name.empty() ? "" : ", ") + member.name;
  return names;
}

std::string full_path(const Path& path) {
  std::error_code ignored;
  return path.empty() ? "" : to_text(fs::absolute(path, ignored));
}

// A project holds a copy of what lies outside its folder, so the files that the characters came from are listed here.
Json party_to_json(const Party& party, std::size_t context) {
  Json members = Json::array();
  for (const auto& [number, member] : party.members) {
    const PresetDocument& character = member.character;
    const Json preset{{"file", full_path(character.path())}, {"preset", preset_to_json(character.preset)}};
    members.push_back({{"number", members.size()}, {"presets", Json::array({preset})}});
  }
  return {{"context", context}, {"members", members}};
}

}  // namespace

Autosave::~Autosave() {
  if (std::uncaught_exceptions() == 0 && own_) own_->remove();
}

const Path& Autosave::own_folder() {
  if (!own_) {
    const Path folder = root_ / fmt::format("{:08x}", std::random_device()());
    std::error_code ignored;
    fs::create_directories(folder, ignored);
    own_ = Claim::on(folder);
    if (!own_) fs::remove_all(folder, ignored);
  }
  if (!own_) throw UserError(tr("{}: cannot be written", to_text(root_)));
  return own_->folder();
}

bool Autosave::save(const ProjectDocument& project, const Session& session, Notices& notices) {
  if (root_.empty()) return true;
  is_behind_ = false;
  try {
    is_behind_ = !write(project, session, own_folder());
    if (std::exchange(fails_, false))
      notices.tell(Notice::Kind::kDone, tr("Work is being kept in case of a crash again."));
    return !is_behind_;
  } catch (const UserError& error) {
    if (!std::exchange(fails_, true)) {
      notices.tell(Notice::Kind::kWarning, tr("Work is no longer being kept in case of a crash. {}", error.what()));
    }
    return false;
  }
}

// The level has a file of its own, which a slider's move need not write again.
void Autosave::write_design(const Design& design, const Path& folder) {
  if (written_design_ == design) return;
  if (!written_design_ || written_design_->level != design.level)
    save_file(folder / Claim::kLevelFile, level_file_text(*design.level.level()));
  Design rest = design;
  rest.level = LevelDocument();
  rest.scenarios.clear();
  save_file(folder / Claim::kProjectFile, project_file_text(project_of(rest), folder / Claim::kProjectFile));
  written_design_ = design;
}

bool Autosave::write(const ProjectDocument& project, const Session& session, const Path& folder) {
  const std::map<int, const Take*> takes = takes_worth_saving(session);
  std::error_code ignored;
  bool is_whole = true;
  if (takes.empty() && !has_changes(project)) {
    fs::remove(folder / Claim::kWorkFile, ignored);
    written_work_.clear();
  } else {
    Json work{{"project_file", full_path(project.path())},
              {"names", names_in(project->party)},
              {"project_is_modified", project.is_modified()},
              {"party", party_to_json(project->party, session.selection.context)},
              {"level_file", full_path(project->level.path())},
              {"level_is_modified", project->level.is_modified()},
              {"scenarios", Json::array()},
              {"takes", Json::array()}};
    for (const Path& scenario : project->scenarios) work["scenarios"].push_back(full_path(scenario));
    for (const auto& [number, take] : takes) {
      const std::string name = fmt::format("take{}.kite", number);
      is_whole &= journals_.try_emplace(number, folder / name).first->second.catch_up(*take);
      Json marks = Json::array();
      for (const Mark& mark : take->marks) marks.push_back(mark_to_json(mark));
      work["takes"].push_back({{"file", name}, {"marks", marks}});
    }
    write_design(*project, folder);
    const std::string text = pretty(work);
    if (text != written_work_) save_file(folder / Claim::kWorkFile, text);
    written_work_ = text;
  }
  std::erase_if(journals_, [&](const auto& entry) {
    return !takes.contains(entry.first) && fs::remove(entry.second.path(), ignored);
  });
  return is_whole;
}

}  // namespace kite::sandbox
