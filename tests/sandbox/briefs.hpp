// Two designers' briefs, as docs/tutorial.md does them. A test runs them, and so does the making of its pictures.
#pragma once

#include "sandbox/real_window.hpp"

namespace kite::test {

class Briefs : public RealWindow {
 protected:
  // At each screen that the tutorial shows.
  virtual void look(const std::string& /*picture*/) {}

  // An old, heavy bodyguard who stays on the left, never crosses the shot, and is slow to start and stop.
  void make_the_guard();
  // With a child and a dog, in a town with an inn.
  void make_the_party();
  void check_the_guard();

  // As a held key would, without drawing the frames between.
  void drive(double seconds, lab::Vec velocity);
  void finish_studies();

 private:
  void type_value(const std::string& key, const std::string& text);
  void search_for(const std::string& words);
  void name_member(const std::string& name);
};

}  // namespace kite::test
