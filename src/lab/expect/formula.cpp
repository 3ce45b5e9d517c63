#include "lab/expect/formula.hpp"

#include <fmt/format.h>
#include <muParser.h>

#include <cmath>
#include <mutex>

#include "lab/io/language.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

struct Calculator {
  Calculator() {
    parser.DefineNameChars("0123456789_.abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    for (const Parameter& which : parameters()) names.push_back(which.key);
    names.insert(names.end(), {"end", "tick"});
    values.resize(names.size());
    for (std::size_t index = 0; index < names.size(); ++index) parser.DefineVar(names[index], &values[index]);
  }

  mu::Parser parser;
  std::vector<std::string> names;
  std::vector<double> values;
};

}  // namespace

double evaluate(const std::string& formula, const FormulaScope& scope) {
  static std::mutex mutex;
  static Calculator calculator;
  const std::scoped_lock lock(mutex);
  for (const Parameter& which : parameters()) calculator.values[which.index] = scope.preset[which];
  calculator.values[parameters().size()] = scope.end;
  calculator.values[parameters().size() + 1] = scope.tick;
  std::string problem;
  try {
    calculator.parser.SetExpr(formula);
    const double value = calculator.parser.Eval();
    if (calculator.parser.GetNumResults() == 1 && std::isfinite(value)) return value;
    problem = std::isfinite(value) ? tr("write decimals with a point") : tr("it does not give a finite number");
  } catch (const mu::Parser::exception_type& error) {
    const std::string& word = error.GetToken();
    problem = error.GetCode() == mu::ecUNASSIGNABLE_TOKEN
                  ? fmt::format(R"("{}" is unknown; the nearest name is "{}")", text::abridged(word),
                                text::nearest(word, calculator.names))
                  : error.GetMsg();
  }
  throw UserError(tr("\"{}\" cannot be worked out: {}", text::abridged(formula), problem));
}

}  // namespace kite::lab
