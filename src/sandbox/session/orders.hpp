// From a designer's key, button or click to the commands that carry it out.
#pragma once

#include <vector>

#include "lab/navigation/level_at.hpp"
#include "sandbox/session/session.hpp"

namespace kite::sandbox {

enum class Bidding : std::uint8_t { kFollow, kWait, kGo, kLead };

// Of a whole party, `selected` leads or takes the place itself, and the rest follow or stand round it.
std::vector<lab::GiveOrder> orders_for(Bidding bidding, const lab::Place& place, const lab::Frame& frame, int selected,
                                       bool is_for_all);

// For a key or a gamepad, which point at nothing: as far ahead of the player as suits the bidding, and can be walked
// to.
lab::Place place_ahead(Bidding bidding, const lab::PlayerFrame& player, const lab::LevelAt& level);

// It takes over first, as steering does. Without a place, it picks one ahead of the player.
void bid(Session& session, Bidding bidding, std::optional<lab::Place> place = {});

// Of the ground at that point, from the lowest up.
std::vector<lab::Place> floors_at(lab::Vec point, const lab::Navigator* navigator, double time);

}  // namespace kite::sandbox
