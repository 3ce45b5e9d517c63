// The frozen reader of version 1 saves, which release 0.1 wrote. Bodies, states and blends come back; plans are made
// afresh.
#pragma once

#include "follow/model/party.hpp"
#include "follow/save/words.hpp"

namespace kite::follow {

void read_first_release(WordReader& in, Party& party);
void read_first_release(WordReader& in, Follower& follower);

}  // namespace kite::follow
