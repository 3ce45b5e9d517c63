// A case's limit on one figure, held over all of a test's runs.
#pragma once

#include <optional>
#include <string>

namespace kite::test {

struct Reading {
  double value = 0;
  std::optional<double> t = std::nullopt;  // s; none for a figure of a whole run
};

// Fails the test for each reading past the limit, and records the worst as a property of the test.
class Bound {
 public:
  enum class Kind { kAtMost, kAtLeast };

  Bound(std::string name, Kind kind, double limit);
  ~Bound();
  Bound(const Bound&) = delete;
  Bound& operator=(const Bound&) = delete;

  void check(const Reading& reading, const std::string& whose = "");

 private:
  std::string name_;
  Kind kind_;
  double limit_;
  std::optional<double> worst_;
};

inline Bound upper_bound_on(const std::string& name, double limit) { return {name, Bound::Kind::kAtMost, limit}; }
inline Bound lower_bound_on(const std::string& name, double limit) { return {name, Bound::Kind::kAtLeast, limit}; }

}  // namespace kite::test
