#pragma once

#include "lab/take/capture.hpp"
#include "lab/take/take.hpp"

namespace kite::lab {

// The game's followers as they moved. A null level is open ground.
Take take_of(const std::shared_ptr<const Capture>& capture, const std::shared_ptr<const Level>& level);

}  // namespace kite::lab
