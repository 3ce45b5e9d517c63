// What the designer has in hand. None of it is saved or undone.
#pragma once

#include "lab/take/frame.hpp"
#include "lab/take/setup.hpp"

namespace kite::sandbox {

struct Selection {
  int member = 0;          // the follower that the panels show; see member_in()
  bool edits_all = false;  // or else only that one
  bool bids_all = true;    // likewise, for orders
  std::size_t context = 0;

  // The selected follower, or the first while it is absent.
  int member_in(const lab::Setup& setup) const {
    return setup.presets.empty() || setup.presets.contains(member) ? member : setup.presets.begin()->first;
  }
  // Null if there is none at all.
  const lab::FollowerFrame* member_in(const lab::Frame& frame) const {
    const lab::FollowerFrame* found = frame.find(member);
    return found != nullptr || frame.followers.empty() ? found : &frame.followers.front();
  }
};

}  // namespace kite::sandbox
