// The name and the look of each follower on show.
#pragma once

#include "sandbox/session/session.hpp"
#include "sandbox/workspace/shelf.hpp"

namespace kite::sandbox {

// In the designer's own takes they are the party's. In anyone else's, followers go by their recorded presets.
class Cast {
 public:
  Cast(const ProjectDocument& project, const Session& session, const Shelf& shelf)
      : project_(project), session_(session), shelf_(shelf) {}

  // Ready to show. Those who would share a name are numbered.
  std::string name(int follower) const;
  lab::Look look(int follower) const;

 private:
  // Null for the party's own members and guests.
  const lab::Preset* stranger(int follower) const;
  std::string plain_name(int follower) const;

  const ProjectDocument& project_;
  const Session& session_;
  const Shelf& shelf_;
};

}  // namespace kite::sandbox
