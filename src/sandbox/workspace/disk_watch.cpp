#include "sandbox/workspace/disk_watch.hpp"

#include <sstream>

#include "sandbox/language/language.hpp"

namespace kite::sandbox {

using namespace lab;

namespace {

Path identity_of(const Path& path) {
  std::error_code ignored;
  return std::filesystem::weakly_canonical(path, ignored);
}

std::optional<std::size_t> digest_of(const Path& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return std::nullopt;
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return std::hash<std::string_view>()(bytes.view());
}

}  // namespace

void DiskWatch::note(const Path& path) {
  if (const std::optional<std::size_t> digest = digest_of(path)) digests_[identity_of(path)] = *digest;
}

void DiskWatch::note_files_of(const Design& design) {
  for (const auto& [number, member] : design.party.members) note(member.character.path());
  note(design.level.path());
}

bool DiskWatch::has_changed(const Path& path) const {
  const auto noted = digests_.find(identity_of(path));
  return noted != digests_.end() && digest_of(path).value_or(noted->second) != noted->second;
}

// By their values rather than their bytes, so that a change to a parent in "extends" counts too.
void DiskWatch::reload_presets(ProjectDocument& project, Notices& notices) {
  Party party = project->party;
  std::map<Path, std::vector<PresetDocument*>> users;
  for (auto& [number, member] : party.members) {
    if (member.character.has_own_file()) users[member.character.path()].push_back(&member.character);
  }
  bool reloaded = false;
  for (const auto& [path, documents] : users) {
    try {
      const std::optional<std::size_t> digest = digest_of(path);  // first, lest it change again while it is read
      const PresetFile file = open_preset(to_text(path), ignore_warning);
      digests_[identity_of(path)] = digest.value_or(0);
      failed_reloads_.erase(path);
      for (PresetDocument* document : documents) {
        if (document->saved() == file.preset) continue;
        notices.tell(Notice::Kind::kDone, document->is_modified()
                                              ? tr("Reloaded {}, keeping your unsaved changes.", to_text(path))
                                              : tr("Reloaded {}, which changed on disk.", to_text(path)));
        document->reload(file);
        reloaded = true;
      }
    } catch (const UserError& error) {
      // Not at the first failure, which may be an editor halfway through saving.
      if (++failed_reloads_[path] == 2) notices.tell(Notice::Kind::kWarning, tr("Not reloaded. {}", error.what()));
    }
  }
  if (reloaded) project.amend([&](Design& design) { design.party = std::move(party); });
}

}  // namespace kite::sandbox
