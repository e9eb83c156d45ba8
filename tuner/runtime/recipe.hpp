// A solution's launches and its cost model, for any problem.
#ifndef GEMM_TUNER_RECIPE_HPP
#define GEMM_TUNER_RECIPE_HPP

#include "formulas.hpp"

#include <mutex>
#include <variant>

namespace gemm_tuner::detail {

// With spans, it is that many pieces of a pool that texts share, each a start and a length.
struct Text {
  const char *start;
  std::size_t count;
  const std::uint32_t *spans = nullptr;

  std::string whole() const {
    std::string text(start, spans ? 0 : count);
    for (std::size_t i = 0; spans && i < count; i++) text.append(start + spans[2 * i], spans[2 * i + 1]);
    return text;
  }
};

struct TensorMap {
  Int is_used;
  int slot, data_type;
  Int offset_bytes;
  std::array<Int, 3> sizes;
  std::array<Int, 2> stride_bytes, box;
  int swizzle;
};

enum class Slot;  // in a call's list of buffers: its type's operands, then the workspace and the counters

using Argument = std::variant<Slot, std::vector<TensorMap>, std::string>;  // a scalar is kept as its bytes

template <class T>
std::string bytes(T value) { return {reinterpret_cast<const char *>(&value), sizeof value}; }

struct Launch {
  const char *kernel;
  std::vector<std::size_t> global_size, local_size;
  std::vector<Argument> arguments;
};

struct Call {
  Int workspace_bytes = 0, counters = 0;
  std::vector<Launch> launches;  // none, if the solution does not accept the problem
};

// Its text has a statement on each line: a verb, perhaps a name, then formulas. export/statements.py writes it.
class Recipe {
 public:
  // Each is read once, at its first use.
  static const Recipe &of(const Text &text) {
    static auto *mutex = new std::mutex;
    static auto *all = new std::map<const Text *, Recipe>;
    const std::lock_guard lock(*mutex);
    return all->try_emplace(&text, text).first->second;
  }

  explicit Recipe(const Text &text) {
    std::istringstream lines(text.whole());
    for (std::string line, word; std::getline(lines, line);) {
      std::istringstream words(line);
      Statement &made = statements.emplace_back();
      words >> made.verb;
      if (made.is("let") || made.is("launch") || made.is("float2") || made.is("double2")) words >> made.name;
      while (words >> word) {
        const char *rest = word.c_str();
        made.formulas.push_back(formulas.read(rest));
      }
      if (made.is("let")) formulas.define(made.name, made.formulas.at(0));
    }
  }

  // Of a cost model, whose last statement gives them. Throws NoValue.
  double cycles(const Problem &problem) const { return Formulas::Values(formulas, problem)(statements.back().formulas[0]).real; }

  // Throws NoValue.
  Call call(const Problem &problem) const {
    Formulas::Values value(formulas, problem);
    Call made;
    bool is_skipping = false;  // a launch that this problem does not need
    for (const Statement &each : statements) {
      const auto integer = [&](std::size_t i = 0) { return value(each.formulas[i]).integer(); };
      const auto argument = [&](Argument given) { made.launches.back().arguments.push_back(std::move(given)); };
      const Scalar complex = each.name == "alpha" ? problem.complex_alpha : problem.complex_beta;
      if (each.is("launch")) is_skipping = value(each.formulas[0]).real == 0;
      if (is_skipping) continue;
      if (each.is("let")) value(each.formulas[0]);
      else if (each.is("refuse") && value(each.formulas[0]).real != 0) return {};
      else if (each.is("scratch")) made.workspace_bytes = integer(0), made.counters = integer(1);
      else if (each.is("launch")) made.launches.push_back({each.name.c_str(), {}, {}, {}});
      else if (each.is("buffer")) argument(Slot(integer()));
      else if (each.is("int")) argument(bytes(cl_int(integer())));
      else if (each.is("uint")) argument(bytes(cl_uint(integer())));
      else if (each.is("long")) argument(bytes(cl_long(integer())));
      else if (each.is("float")) argument(bytes(cl_float(value(each.formulas[0]).real)));
      else if (each.is("double")) argument(bytes(value(each.formulas[0]).real));
      else if (each.is("float2")) argument(bytes(std::complex<float>(complex)));
      else if (each.is("double2")) argument(bytes(complex));
      else if (each.is("tensor_maps")) argument(std::vector<TensorMap>());
      else if (each.is("map")) {
        std::get<std::vector<TensorMap>>(made.launches.back().arguments.back())
            .push_back({integer(0), int(integer(1)), int(integer(2)), integer(3), {integer(4), integer(5), integer(6)},
                        {integer(7), integer(8)}, {integer(9), integer(10)}, int(integer(11))});
      } else if (each.is("global") || each.is("local")) {
        auto &sizes = each.is("global") ? made.launches.back().global_size : made.launches.back().local_size;
        for (std::size_t i = 0; i < each.formulas.size(); i++) sizes.push_back(std::size_t(integer(i)));
      }
    }
    return made;
  }

 private:
  struct Statement {
    std::string verb, name;
    std::vector<int> formulas;
    bool is(std::string_view word) const { return verb == word; }
  };

  Formulas formulas;
  std::vector<Statement> statements;
};

}  // namespace gemm_tuner::detail
#endif  // GEMM_TUNER_RECIPE_HPP
