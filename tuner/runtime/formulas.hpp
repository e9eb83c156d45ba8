// Launch formulas, read from their text and evaluated. As C++, a library's would take minutes to compile.
#ifndef GEMM_TUNER_FORMULAS_HPP
#define GEMM_TUNER_FORMULAS_HPP

#include "interface.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <locale>
#include <map>
#include <sstream>
#include <string_view>

namespace gemm_tuner::detail {

struct NoValue {};  // a solution whose formulas have none does not accept the problem

// Division rounds as in Python.
inline Int floor_div(Int x, Int y) { return y == 0 ? throw NoValue{} : x / y - (x % y != 0 && (x < 0) != (y < 0)); }
inline double floor_div(double x, double y) { return y == 0 ? throw NoValue{} : std::floor(x / y); }
inline Int ceil_div(Int x, Int y) { return -floor_div(-x, y); }
inline Int maximum(Int x, Int y) { return x < y ? y : x; }

inline Int whole(double x, double lowest, double highest) {
  return x >= lowest && x <= highest && x == std::floor(x) ? static_cast<Int>(x) : throw NoValue{};
}

// A whole number stays exact for as long as it fits.
struct Number {
  Number(Int value = 0) : exact(value), real(double(value)), is_exact(true) {}
  Number(double value) : exact(0), real(value), is_exact(false) {}
  Number(bool value) : Number(Int(value)) {}
  Int integer() const { return is_exact ? exact : std::abs(real) < 0x1p63 ? Int(real) : throw NoValue{}; }
  Int exact;
  double real;
  bool is_exact;
};

// The variables of the formulas.
struct Problem {
  Int m, n, k, batch, lda, ldb, ldc, ldd;
  Int stride_a, stride_b, stride_c, stride_d, offset_a, offset_b, offset_c, offset_d;
  double alpha, beta;  // NaN, for one that has an imaginary part
  Scalar complex_alpha, complex_beta;
};

using Operation = Number (*)(const Number *);

template <class Function>
Number arithmetic(const Number *x, Function function) {
  const Number real = function(x[0].real, x[1].real);
  return x[0].is_exact && x[1].is_exact && std::abs(real.real) < 0x1.fp62 ? function(x[0].exact, x[1].exact) : real;
}

inline Int bits(const Number &x) { return whole(x.real, -0x1p53, 0x1p53); }

inline Operation operation(std::string_view name) {
  using X = const Number *;
  static constexpr std::pair<std::string_view, Operation> all[] = {
      {"+", [](X x) { return arithmetic(x, [](auto a, auto b) { return a + b; }); }},
      {"-", [](X x) { return arithmetic(x, [](auto a, auto b) { return a - b; }); }},
      {"*", [](X x) { return arithmetic(x, [](auto a, auto b) { return a * b; }); }},
      {"==", [](X x) { return arithmetic(x, [](auto a, auto b) { return a == b; }); }},
      {"!=", [](X x) { return arithmetic(x, [](auto a, auto b) { return a != b; }); }},
      {"<", [](X x) { return arithmetic(x, [](auto a, auto b) { return a < b; }); }},
      {"<=", [](X x) { return arithmetic(x, [](auto a, auto b) { return a <= b; }); }},
      {">", [](X x) { return arithmetic(x, [](auto a, auto b) { return a > b; }); }},
      {">=", [](X x) { return arithmetic(x, [](auto a, auto b) { return a >= b; }); }},
      {"minimum", [](X x) { return arithmetic(x, [](auto a, auto b) { return a < b ? a : b; }); }},
      {"maximum", [](X x) { return arithmetic(x, [](auto a, auto b) { return a < b ? b : a; }); }},
      {"floor_div", [](X x) { return arithmetic(x, [](auto a, auto b) { return floor_div(a, b); }); }},
      {"ceil_div", [](X x) { return arithmetic(x, [](auto a, auto b) { return -floor_div(-a, b); }); }},
      {"mod", [](X x) { return arithmetic(x, [](auto a, auto b) { return a - floor_div(a, b) * b; }); }},
      {"negative", [](X x) { return x->is_exact ? Number(-x->exact) : Number(-x->real); }},
      {"where", [](X x) { return x[0].real != 0 ? x[1] : x[2]; }},
      {"both", [](X x) { return Number(x[0].real != 0 && x[1].real != 0); }},
      {"either", [](X x) { return Number(x[0].real != 0 || x[1].real != 0); }},
      {"ratio", [](X x) { return Number(x[1].real == 0 ? throw NoValue{} : x[0].real / x[1].real); }},
      {"whole", [](X x) { return Number(whole(x[0].real, x[1].real, x[2].real)); }},
      {"power", [](X x) { return Number(std::pow(x[0].real, x[1].real)); }},
      {"shift_left", [](X x) { return Number(bits(std::ldexp(double(bits(x[0])), int(whole(x[1].real, 0, 64))))); }},
      {"shift_right", [](X x) { return Number(bits(x[0]) >> (std::min)(whole(x[1].real, 0, 0x1p53), Int(63))); }},
      {"bit_and", [](X x) { return Number(bits(x[0]) & bits(x[1])); }},
      {"bit_or", [](X x) { return Number(bits(x[0]) | bits(x[1])); }},
      {"bit_xor", [](X x) { return Number(bits(x[0]) ^ bits(x[1])); }},
  };
  for (const auto &each : all) {
    if (each.first == name) return each.second;
  }
  throw Error("The export is damaged: no function is called " + std::string(name), CL_INVALID_PROGRAM);
}

// Formulas that share their parts. Each is known by the number of its last step.
class Formulas {
  struct Step;

 public:
  Formulas() {
    for (const char *name : {"m", "n", "k", "batch", "lda", "ldb", "ldc", "ldd", "stride_a", "stride_b", "stride_c", "stride_d",
                             "offset_a", "offset_b", "offset_c", "offset_d", "alpha", "beta", "choice"}) {
      define(name, add({}));
    }
    steps[choice].varies = true;
  }

  void define(const std::string &name, int formula) { named[name] = formula; }

  // As the manifest has it, but with no spaces, and with cheapest(up_to,minimises). It moves past what it reads.
  int read(const char *&text) {
    const auto word = [&](std::string_view ends) {
      std::string found;
      const bool is_number = *text <= '9';  // which may have a sign, and another in its exponent
      do found += *text++;
      while (*text && (ends.find(*text) == ends.npos || (is_number && found.back() == 'e')));
      return found;
    };
    if (*text == '(') {
      const int left = read(++text);
      std::string infix(1, *text++);
      if (*text == '=') infix += *text++;
      const int right = read(text);
      return text++, apply(infix, {left, right, -1});
    }
    const std::string name = word("(),+-*<>=!");
    if (*text != '(') return name[0] <= '9' && !named.count(name) ? named[name] = constant(name) : named.at(name);
    std::array<int, 3> operands = {-1, -1, -1};
    for (std::size_t i = 0; *text++ != ')'; i++) operands.at(i) = read(text);
    return apply(name, operands);
  }

  // Their values for one problem, each worked out when it is first asked for.
  class Values {
   public:
    Values(const Formulas &of, const Problem &p) : formulas(of), values(of.initial), rounds(values.size()) {
      const Number given[] = {p.m, p.n, p.k, p.batch, p.lda, p.ldb, p.ldc, p.ldd, p.stride_a, p.stride_b, p.stride_c, p.stride_d,
                              p.offset_a, p.offset_b, p.offset_c, p.offset_d, p.alpha, p.beta};
      std::copy(std::begin(given), std::end(given), values.begin());
    }

    const Number &operator()(int formula) {
      const Step &step = formulas.steps[formula];
      if (step.operands[0] >= 0 && rounds[formula] < (step.varies ? round : 1)) work_out(formula, step);
      return values[formula];
    }

   private:
    void work_out(int formula, const Step &step) {
      if (step.operation) {
        const auto [x, y, z] = step.operands;
        const Number operands[] = {(*this)(x), (*this)(y < 0 ? 0 : y), (*this)(z < 0 ? 0 : z)};
        values[formula] = step.operation(operands);
      } else {
        values[formula] = cheapest(step.operands[0], step.operands[1]);
      }
      rounds[formula] = round;
    }

    Number cheapest(int most, int cost) {
      Int best = 1;
      double least = 0;
      for (Int each = 1, last = (*this)(most).integer(); each <= last; each++) {
        values[choice] = each, round++;
        if (const double its = (*this)(cost).real; each == 1 || its < least) best = each, least = its;
      }
      return best;
    }

    const Formulas &formulas;
    std::vector<Number> values;
    std::vector<Int> rounds;  // in which each was worked out. A new choice starts a new round
    Int round = 1;
  };

 private:
  static constexpr int choice = 18;

  struct Step {
    Operation operation = nullptr;  // with operands but none of these, it is a cheapest
    std::array<int, 3> operands = {-1, -1, -1};
    bool varies = false;  // with the choice
  };

  int add(Step step, Number value = {}) { return steps.push_back(step), initial.push_back(value), int(steps.size()) - 1; }

  int constant(const std::string &digits) {
    if (digits.find_first_of(".e") == digits.npos) return add({}, Int(std::stoll(digits)));
    std::istringstream in(digits);
    in.imbue(std::locale::classic());  // the program's own may have a decimal comma
    double value = 0;
    return in >> value, add({}, value);
  }

  int apply(const std::string &name, std::array<int, 3> operands) {
    const auto [place, is_new] = applied.try_emplace({name, operands}, int(steps.size()));
    if (!is_new) return place->second;
    if (name == "cheapest") return add({nullptr, operands});
    const auto varies = [&](int each) { return each >= 0 && steps[each].varies; };
    return add({operation(name), operands, std::any_of(operands.begin(), operands.end(), varies)});
  }

  std::vector<Step> steps;
  std::vector<Number> initial;
  std::map<std::string, int> named;
  std::map<std::pair<std::string, std::array<int, 3>>, int> applied;
};

}  // namespace gemm_tuner::detail
#endif  // GEMM_TUNER_FORMULAS_HPP
