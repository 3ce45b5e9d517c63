// The measures of how a follower behaved, and its worst moments. There is no overall score.
#pragma once

#include <optional>

#include "lab/camera/camera.hpp"
#include "lab/job.hpp"
#include "lab/take/take.hpp"

namespace kite::lab {

struct Evidence;

struct Measure {
  const char* key;
  const char* label;
  const char* unit;  // "%" is a share from 0 to 1, shown in hundredths
  int decimals;
  const char* help;
  std::optional<double> (*of)(const Evidence&);
  std::optional<double> people = std::nullopt;  // what a real companion scores on a steady walk
  const char* people_wording = nullptr;         // round that figure, where it needs more words

  std::string people_text() const;
  // Such as "0.42 s", or "-" where the data cannot tell.
  std::string format(std::optional<double> value) const;
};

std::span<const Measure> measures();

struct BadMoment {
  std::size_t tick;
  const char* kind;  // as a key
  std::string text;
  double severity;  // only for ordering
};

struct Grade {
  int follower = 0;
  std::vector<std::optional<double>> values;  // in the order of measures()
  std::string delay_source;
  double smoothing = 0;          // s
  std::vector<BadMoment> worst;  // five at most, the worst first

  std::optional<double> operator[](std::string_view key) const;
};

// Nothing if the follower is there for less than three ticks of the range.
std::optional<Grade> grade(const Take& take, TickRange range, int follower, const CameraRig& rig = {});
// Of everyone who was ever in the take.
std::vector<Grade> grade_all(const Take& take, const CameraRig& rig, Job& job);

}  // namespace kite::lab
