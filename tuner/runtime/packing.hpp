// Packing weights, as gemm/packing.py does.
#ifndef GEMM_TUNER_PACKING_HPP
#define GEMM_TUNER_PACKING_HPP

#include "selection.hpp"

#include <cstring>

namespace gemm_tuner::detail {

// Room for an operand that lies in panels, with zeros in it.
inline std::vector<unsigned char> panels_for(const Operand &operand, Int m, Int k) {
  return std::vector<unsigned char>(std::size_t(operand.in_a_row(k) * ceil_div(m, panel) * panel * operand.bits / 8));
}

inline unsigned char *in_panels(std::vector<unsigned char> &panels, const Operand &operand, Int k, Int row, Int element) {
  return &panels[std::size_t(((row / panel * operand.in_a_row(k) + element) * panel + row % panel) * operand.bits / 8)];
}

// From `count` whole elements a row.
inline std::vector<unsigned char> pack_elements(const Operand &operand, Int m, Int k, Int count, const void *rows) {
  auto panels = panels_for(operand, m, k);
  const std::size_t size = std::size_t(operand.bits / 8);
  for (Int i = 0; i < m * count; i++)
    std::memcpy(in_panels(panels, operand, k, i / count, i % count), static_cast<const char *>(rows) + std::size_t(i) * size, size);
  return panels;
}

// Neighbouring codes lie 16 bits apart in their word.
inline std::vector<unsigned char> pack_codes(const Operand &operand, Int m, Int k, int lowest, const void *rows) {
  auto panels = panels_for(operand, m, k);
  const int bits = operand.bits / operand.terms;
  for (Int i = 0; i < m * k; i++) {
    std::uint32_t code = bits == 16 ? static_cast<const std::uint16_t *>(rows)[i] : static_cast<const std::uint8_t *>(rows)[i], word;
    if (bits == 4 && ((code - std::uint32_t(lowest)) & 0xff) > 15) throw Error("pack_weights: a code does not fit 4 bits", CL_INVALID_VALUE);
    const int j = int(i % k % operand.terms);
    unsigned char *at = in_panels(panels, operand, k, i / k, i % k / operand.terms);
    std::memcpy(&word, at, sizeof word);
    word |= (code & ((1u << bits) - 1)) << (j % 2 * 16 + j / 2 * bits);
    std::memcpy(at, &word, sizeof word);
  }
  return panels;
}

inline Weights pack(const ProblemType &type, Int m, Int k, std::map<std::string, const void *> given) {
  const auto require = [](bool holds, const std::string &complaint) {
    if (!holds) throw Error("pack_weights: " + complaint, CL_INVALID_VALUE);
  };
  require((std::min)(m, k) > 0 && (std::max)(m, k) <= Int(1) << 30, "a size is not from 1 to 2^30");
  Weights packed;
  for (const Operand &each : type.operands) {
    if (each.terms < 0) continue;
    const void *rows = given[each.name];
    require(rows != nullptr, std::string("this type needs ") + each.label);
    if (each.name == "a") {
      packed.codes = each.terms > 1 ? pack_codes(each, m, k, type.lowest_code, rows) : pack_elements(each, m, k, k, rows);
    } else {
      require(!each.terms || k % each.terms == 0, "the block does not divide K");
      (each.name == "scales" ? packed.scales : packed.offsets) = pack_elements(each, m, k, each.terms ? k / each.terms : 1, rows);
    }
    given.erase(each.name);
  }
  for (const auto &[name, rows] : given) require(!rows, name == "a" ? "this type's weights are not packed" : "this type has no " + name);
  return packed;
}

}  // namespace gemm_tuner::detail
#endif  // GEMM_TUNER_PACKING_HPP
