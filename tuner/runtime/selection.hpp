// An export's tables, a call's arguments, and the ranking of the one for the other.
#ifndef GEMM_TUNER_SELECTION_HPP
#define GEMM_TUNER_SELECTION_HPP

#include "recipe.hpp"

#include <tuple>

namespace gemm_tuner::detail {

inline constexpr Int panel = 32;  // rows of packed weights

struct Operand {
  std::string name;
  const char *label;  // in a message
  int bits;
  const char *axes;   // the size that counts its rows in memory, then its columns: m, n, k or 1
  bool is_strided;    // else the batches share it
  bool is_factor;     // it is part of the sum over K, and so is not read where that is empty
  int terms;          // if it lies in panels: those along K that an element has, or 0 for all. Else -1
  const char *format;  // of A, B, C or D, as the manifest names it
  bool is_conjugate;
  Int in_a_row(Int k) const { return terms ? ceil_div(ceil_div(k, panel) * panel, terms) : 1; }
};

struct ProblemType {
  const char *name;                        // of its general type, as in results
  Type general;                            // types that have the same one share their winners
  bool is_complex, is_integer, is_single;  // of alpha and beta
  int lowest_code;                         // of packed weights
  std::vector<Operand> operands;           // D comes first, since a C that is not read takes its layout
};

struct Program {
  Text source;
  const char *options;
  bool retarget;
  bool has_fixed_lanes = false;  // elsewhere than on the tables' lanes it may build, and be wrong
};

// How to tell a device that has the sub-group size and the lane layouts of the one that was tuned.
struct Lanes {
  cl_device_info query;            // it lists the sizes of sub-groups
  cl_uint size;                    // the least of them
  std::vector<std::string> names;  // the ways in which its name may begin
};

struct Solution {
  const char *name;
  Type type;
  int program;
  bool is_portable;  // the last resort, and the first on another kind of device
  bool is_default;   // it competes with the winners of its type, by its cost model
  cl_device_type generic_for;  // it comes just before the portable one on devices of this kind
  Text recipe, cost_model;
  bool has_model() const { return cost_model.count != 0; }
};

struct Winner {
  Int m, n, k, batch, lda, ldb, ldd;
  bool reads_c;
  double narrow_penalty;  // added to its distance from a problem that is not aligned
  Int span_m, span_n;     // how far its tiles reached, or 0 where that is not thin
  int solution;
  double handicap;  // added to every distance, if it is borrowed from another type
};

// How much slower than the cost model says a solution was at a winner's problem, beside that winner.
struct Correction {
  int winner, solution;
  double log_ratio;
  bool operator<(const Correction &other) const { return std::tie(winner, solution) < std::tie(other.winner, other.solution); }
};

struct Tables {
  cl_device_type device_type;      // that was tuned
  std::vector<std::string> maker;  // the ways in which its vendor's name may begin, in lower case
  Lanes lanes;
  std::vector<ProblemType> types;  // in the order of Type
  std::vector<Program> programs;
  std::vector<Solution> solutions;
  std::vector<Winner> winners;
  std::vector<Correction> corrections;  // in order, and without those that are 0
  // What some kernels need of their vendor's driver, beyond OpenCL. Both are null if none does.
  std::string (*retarget)(cl_program, cl_device_id);  // gives a binary, which is built again
  void (*set_maps)(class QueueState &, cl_kernel, cl_uint index, const std::vector<TensorMap> &, const cl_mem *slots);

  bool are_alike(Type x, Type y) const { return types[std::size_t(x)].general == types[std::size_t(y)].general; }
};

inline void check(cl_int status, const char *what) {
  if (status) throw Error(std::string(what) + " failed with status " + std::to_string(status), status);
}

template <class T, class Query, class Object>
T ask(Query query, Object object, cl_uint what) {
  T value{};
  check(query(object, what, sizeof value, &value, nullptr), "An OpenCL query");
  return value;
}

struct Request {
  // The matrices are given by their operands' names.
  Request(const Tables &tables, Type of, Int m, Int n, Int k, Int batch, Scalar alpha, Scalar beta,
          std::map<std::string, Matrix> given)
      : type(of), is_empty(!(m && n && batch)) {
    const ProblemType &described = tables.types[std::size_t(type)];
    require((std::min)({m, n, k, batch}) >= 0, "a size is negative");
    require((std::max)({m, n, k, batch}) <= largest, "a size is past 2^30");
    for (Scalar *each : {&alpha, &beta}) {
      const bool is_int32 = each->real() == std::floor(each->real()) && std::abs(each->real()) < 0x1p31;
      require(described.is_complex || each->imag() == 0, "alpha and beta must be real");
      require(!described.is_integer || is_int32, "alpha and beta must be int32");
      if (described.is_single) *each = Scalar(std::complex<float>(*each));
    }
    const auto size = [&](char axis) { return axis == 'm' ? m : axis == 'n' ? n : axis == 'k' ? k : 1; };
    const Matrix &a = given["a"], &b = given["b"], &c = given["c"], &d = given["d"];
    for (const Operand &operand : described.operands) {
      Matrix &at = given[operand.name];
      const bool is_packed = operand.terms >= 0;
      const Int rows = is_packed ? panel * operand.in_a_row(k) : size(operand.axes[0]);
      const Int columns = is_packed ? ceil_div(m, panel) : size(operand.axes[1]);
      require(!is_packed || (!at.ld && !at.offset), "packed weights have no leading dimension or offset");
      const bool is_used = !is_empty && (operand.is_factor ? k && alpha != 0.0 : &at != &c || beta != 0.0);
      if (!is_used && &at != &d) {  // as in BLAS, an input that is not read cannot be wrong
        at = {d.buffer, std::clamp(at.ld, rows, largest), maximum(at.offset, 0), maximum(at.stride, -1)};
        if (&at == &c) at = d;
      }
      place(operand, at, rows, columns, batch, is_used);
      if (is_packed) at.ld = k, at.stride = k * m;  // as the winners have them
    }
    const auto real = [](Scalar z) { return z.imag() != 0 ? std::nan("") : z.real(); };
    problem = {m, n, k, batch, a.ld, b.ld, c.ld, d.ld, a.stride, b.stride, c.stride, d.stride,
               a.offset, b.offset, c.offset, d.offset, real(alpha), real(beta), alpha, beta};
    for (const Operand &operand : described.operands) given.erase(operand.name);
    for (const auto &[name, at] : given) {
      if (at.buffer) throw Error("gemm: this type has no " + name, CL_INVALID_VALUE);
    }
  }

  Type type;
  Problem problem{};
  std::vector<cl_mem> slots;
  bool is_empty, is_narrow = false;  // narrow: a factor cannot be read in vectors of 128 bits

 private:
  static constexpr Int largest = Int(1) << 30;

  static void require(bool holds, const char *complaint, const char *subject = "gemm") {
    if (!holds) throw Error(std::string(subject) + ": " + complaint, CL_INVALID_VALUE);
  }

  // Completes an operand's layout, checks it, and gives its buffer the next slot.
  void place(const Operand &operand, Matrix &at, Int rows, Int columns, Int batch, bool is_used) {
    const auto need = [&](bool holds, const char *complaint) { require(holds, complaint, operand.label); };
    if (at.ld == 0) at.ld = rows;
    need(at.ld >= rows && at.ld <= largest, "the leading dimension must be from a column's length to 2^30");
    if (at.stride == -1 || batch <= 1) at.stride = operand.is_strided ? at.ld * columns : 0;
    need(at.offset >= 0 && at.stride >= 0, "the offset or the stride is negative");
    for (const Int figure : {rows, at.ld, at.offset, at.stride}) {
      is_narrow |= operand.is_factor && figure % 128 * operand.bits % 128 != 0;
    }
    slots.push_back(at.buffer);
    if (!is_used) return;
    const Int span = (columns - 1) * at.ld + rows;
    const double elements = double(at.offset) + double(batch - 1) * double(at.stride) + double(span);
    need(at.buffer != nullptr, "there is no buffer");
    const auto room_bytes = ask<std::size_t>(clGetMemObjectInfo, at.buffer, CL_MEM_SIZE);
    need(double(room_bytes) >= elements * operand.bits / 8, "the buffer is too small");
    const bool are_side_by_side = at.stride >= rows && (batch - 1) * at.stride + rows <= at.ld;
    need(operand.name != "d" || at.stride >= span || are_side_by_side, "the batches overlap");
  }
};

// These are as in library/ranking.py.
inline constexpr std::size_t offered = 8, consulted = 4;
inline constexpr double softening = 0.1, model_weight = 8, steps = 0x1p30;
inline constexpr int n_bits = 5;

// As the cost models and the distances see it.
inline Problem rounded(const Tables &tables, const Request &request) {
  Problem p = request.problem;
  bool is_kept = p.batch > 1;
  for (const Operand &each : tables.types[std::size_t(request.type)].operands) is_kept |= each.name == "b" && each.axes[0] == 'n';
  for (const Winner &w : tables.winners) is_kept |= w.n == p.n && tables.are_alike(tables.solutions[w.solution].type, request.type);
  if (is_kept) return p;
  Int step = 1;
  while (p.n >> n_bits >= step) step *= 2;
  p.n = ceil_div(p.n, step) * step;
  p.stride_a = p.stride_b = p.stride_c = p.stride_d = 0;
  return p;
}

inline double distance(const Winner &w, const Problem &p, bool is_narrow) {
  double squares = 0;
  for (const auto &[x, y] : {std::pair(w.m, p.m), {w.n, p.n}, {w.k, p.k}, {w.batch, p.batch}}) {
    const double log_ratio = std::log(double(maximum(x, 1))) - std::log(double(maximum(y, 1)));
    squares += log_ratio * log_ratio;
  }
  double passes = 1;  // over the long operand
  for (const auto &[size, span] : {std::pair(p.m, w.span_m), {p.n, w.span_n}}) {
    if (0 < span && span < size) passes *= double(ceil_div(size, span));
  }
  return std::rint((std::sqrt(squares) + w.handicap + std::log2(passes) + w.narrow_penalty * is_narrow) * steps) / steps;
}

struct Neighbour {
  double distance;
  int unlike;  // breaks ties: 2 for other sizes or leading dimensions, and 1 if only one of them reads C
  int winner, solution;
  bool operator<(const Neighbour &other) const { return std::tie(distance, unlike) < std::tie(other.distance, other.unlike); }
};

// The winners of a request's type, the nearest first.
inline std::vector<Neighbour> neighbours(const Tables &tables, const Request &request, const Problem &seen) {
  const Problem &p = request.problem;
  std::vector<Neighbour> found;
  for (const Winner &w : tables.winners) {
    if (!tables.are_alike(tables.solutions[w.solution].type, request.type)) continue;
    const bool differs = std::tie(w.m, w.n, w.k, w.batch, w.lda, w.ldb, w.ldd) !=
                         std::tie(p.m, p.n, p.k, p.batch, p.lda, p.ldb, p.ldd);
    found.push_back({distance(w, seen, request.is_narrow), 2 * differs + (w.reads_c != (p.beta != 0)), int(&w - tables.winners.data()), w.solution});
  }
  std::stable_sort(found.begin(), found.end());
  return found;
}

// The logarithm of a solution's cycles by its cost model, corrected by the times at the nearest problems.
inline double log_time(const Tables &tables, int solution, const std::vector<Neighbour> &near, const Problem &problem) {
  double correction = 0, total = model_weight;
  for (std::size_t i = 0; i < near.size() && i < consulted; i++) {
    const double weight = 1 / ((near[i].distance + softening) * (near[i].distance + softening));
    const auto [first, last] = std::equal_range(tables.corrections.begin(), tables.corrections.end(), Correction{near[i].winner, solution, 0});
    correction += first == last ? 0 : weight * first->log_ratio;
    total += weight;
  }
  try {
    if (const Solution &of = tables.solutions[solution]; of.has_model()) return std::log(Recipe::of(of.cost_model).cycles(problem)) + correction / total;
  } catch (const NoValue &) {
  }
  return HUGE_VAL;
}

inline bool begins_with_any(const std::string &text, const std::vector<std::string> &starts) {
  return std::any_of(starts.begin(), starts.end(), [&](const std::string &start) { return text.rfind(start, 0) == 0; });
}

// Whether a device is of the kind and the maker that were tuned.
inline bool is_built_alike(const Tables &tables, cl_device_type device_type, std::string vendor) {
  for (char &each : vendor) each = each >= 'A' && each <= 'Z' ? char(each - 'A' + 'a') : each;
  return device_type & tables.device_type && begins_with_any(vendor, tables.maker);
}

// The solutions of a request's type, the most fitting first, each with its kind of selection. One may come again.
inline auto candidates(const Tables &tables, const Request &request, bool is_alike, cl_device_type device_type = 0) {
  std::vector<std::pair<const Solution *, const char *>> ranked;
  const Problem seen = rounded(tables, request);
  const std::vector<Neighbour> all = neighbours(tables, request, seen);
  std::vector<Neighbour> near;  // that have a cost model
  for (const Neighbour &each : all) {
    const Solution &solution = tables.solutions[each.solution];
    const bool is_exact = each.distance == 0 && each.unlike < 2;
    if (is_exact || (near.empty() && !solution.has_model())) ranked.push_back({&solution, is_exact ? "exact" : "nearest"});
    if (solution.has_model() && near.size() < offered) near.push_back(each);
  }
  std::multimap<double, std::pair<const Solution *, const char *>> by_time;  // ties keep their order
  std::vector<bool> is_offered(tables.solutions.size());
  const auto offer = [&](int solution, const char *kind) {
    if (!is_offered[solution]) by_time.insert({log_time(tables, solution, near, seen), {&tables.solutions[solution], kind}});
    is_offered[solution] = true;
  };
  for (const Neighbour &each : near) offer(each.solution, "nearest");
  for (const Solution &each : tables.solutions) {
    if (each.is_default && tables.are_alike(each.type, request.type)) offer(int(&each - tables.solutions.data()), "default");
  }
  for (const auto &each : by_time) ranked.push_back(each.second);
  for (const Neighbour &each : all) ranked.push_back({&tables.solutions[each.solution], "nearest"});
  by_time.clear();
  for (const Solution &each : tables.solutions) {
    if (each.type != request.type || !(each.is_portable || each.generic_for & device_type)) continue;
    const int number = int(&each - tables.solutions.data());
    by_time.insert({each.generic_for & device_type ? log_time(tables, number, {}, seen) : HUGE_VAL, {&each, "default"}});
  }
  auto place = is_alike ? ranked.end() : ranked.begin();
  for (const auto &each : by_time) place = ranked.insert(place, each.second) + 1;
  return ranked;
}

// It has no launches if the solution does not accept the problem, or if its workspace is too large.
inline Call accepted(const Solution &solution, const Problem &problem, cl_ulong max_bytes) {
  try {
    Call call = Recipe::of(solution.recipe).call(problem);
    return cl_ulong(call.workspace_bytes) <= max_bytes ? call : Call{};
  } catch (const NoValue &) {
    return {};
  }
}

}  // namespace gemm_tuner::detail
#endif  // GEMM_TUNER_SELECTION_HPP
