// The log of calls that GEMM_TUNER_LOG asks for. library/recorder.py writes the same file in the same way.
#ifndef GEMM_TUNER_CALL_LOG_HPP
#define GEMM_TUNER_CALL_LOG_HPP

#include "selection.hpp"

#if __has_include(<sys/file.h>)
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <pthread.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace gemm_tuner::detail {

// A call's row is appended whenever its count doubles, so a program that is killed loses under half of any count.
// At exit the rest is appended, and the rows of each call are joined.
class CallLog {
 public:
  // Null unless the variable was set at the first call. It is never destroyed, since a destructor may still multiply.
  static CallLog *wanted() {
    static CallLog *const only = start(std::getenv("GEMM_TUNER_LOG"));
    return only;
  }

  void add(const ProblemType &type, const Problem &p, const Selection &selection) {
    const Int figures[] = {p.m, p.n, p.k, p.batch, p.lda, p.ldb, p.ldc, p.ldd, p.stride_a, p.stride_b, p.stride_c, p.stride_d};
    const auto kind = [](double scalar) { return char(scalar == 0 ? 0 : scalar == 1 ? 1 : 2); };
    std::string key(reinterpret_cast<const char *>(figures), sizeof figures);
    key += bytes(&type) + bytes(selection.solution) + selection.kind + kind(p.alpha) + kind(p.beta);
    const std::lock_guard lock(mutex);
    if (tallies.size() >= most_kept) write(unwritten(), false), tallies.clear();
    Tally &tally = tallies[key];
    if (tally.row.empty()) {
      std::ostringstream row;
      row.imbue(std::locale::classic()), row.precision(10);
      row << "1," << type.name << ',';
      for (const Int figure : figures) row << figure << ',';
      for (const Scalar z : {p.complex_alpha, p.complex_beta}) {
        row << z.real();
        if (z.imag() != 0) row << std::showpos << z.imag() << std::noshowpos << 'j';
        row << ',';
      }
      std::string solution = selection.solution;
      std::replace_if(solution.begin(), solution.end(), [](char c) { return c == ',' || c == '"' || (c >= 0 && c < ' '); }, '_');
      tally.row = row.str() + selection.kind + ',' + solution + ',';
    }
    if (++tally.count >= 2 * tally.written || has_ended) write(tally.take(), false);
  }

 private:
  static constexpr std::size_t most_kept = 100000;
  static constexpr std::string_view heading =
      "format_version,problem_type,m,n,k,batch,lda,ldb,ldc,ldd,stride_a,stride_b,stride_c,stride_d,alpha,beta,selection,solution,count\n";

  using File = std::unique_ptr<std::FILE, int (*)(std::FILE *)>;

  struct Tally {
    std::string row;  // without its count
    Int count = 0, written = 0;
    std::string take() {
      const Int more = count - written;
      return written = count, more ? row + std::to_string(more) + '\n' : "";
    }
  };

  static CallLog *start(const char *name) {
    if (!name || !*name) return nullptr;
    auto *log = new CallLog;
    log->path = name;
    log->write("", false);
    if (char *resolved = realpath(name, nullptr)) log->path = resolved, std::free(resolved);  // the program may change its folder
    std::atexit([] {
      const std::lock_guard lock(wanted()->mutex);
      wanted()->has_ended = true, wanted()->write(wanted()->unwritten(), true);
    });
    // The counts so far are the parent's to write.
    pthread_atfork([] { wanted()->mutex.lock(); }, [] { wanted()->mutex.unlock(); }, [] { wanted()->tallies.clear(), wanted()->mutex.unlock(); });
    return log;
  }

  std::string unwritten() {
    std::string rows;
    for (auto &each : tallies) rows += each.second.take();
    return rows;
  }

  // A log that cannot be written is given up, and the program goes on.
  void write(const std::string &rows, bool joins) {
    const char *fault = has_failed ? nullptr : attempt(rows, joins);
    if (fault) std::fprintf(stderr, "gemm-tuner: %s: calls are not logged there: %s.\n", path.c_str(), fault), has_failed = true;
  }

  const char *attempt(const std::string &rows, bool joins) const {
    struct stat held, named;
    if (stat(path.c_str(), &named) == 0 && !S_ISREG(named.st_mode)) return "it is not a plain file";
    const File file(std::fopen(path.c_str(), "a+e"), std::fclose);
    if (!file) return std::strerror(errno);
    while (flock(fileno(file.get()), LOCK_EX) != 0) {
      if (errno != EINTR) return std::strerror(errno);
    }
    const File unlock(file.get(), [](std::FILE *each) { return flock(fileno(each), LOCK_UN); });  // closing would not, after a fork
    if (fstat(fileno(file.get()), &held) != 0) return std::strerror(errno);
    // Another process may have replaced it while this one waited.
    if (stat(path.c_str(), &named) != 0 || named.st_ino != held.st_ino) return attempt(rows, joins);
    std::string text(joins ? std::size_t(held.st_size) : heading.size(), '\0');
    std::rewind(file.get());
    text.resize(std::fread(text.data(), 1, text.size(), file.get()));
    if (held.st_size && text.rfind(heading, 0) != 0) return "it holds something other than a log of this version";
    const bool is_torn = held.st_size && std::fseek(file.get(), -1, SEEK_END) == 0 && std::fgetc(file.get()) != '\n';
    const std::string added = std::string(held.st_size ? is_torn ? "\n" : "" : heading) + rows;
    std::fseek(file.get(), 0, SEEK_END);
    if (std::fputs(added.c_str(), file.get()) < 0 || std::fflush(file.get()) != 0) return std::strerror(errno);
    if (joins && text.size() == std::size_t(held.st_size)) replace(joined(text + added), held.st_mode);
    return nullptr;
  }

  // A line with no count stays as it is.
  static std::string joined(const std::string &text) {
    std::map<std::string, std::size_t> places;
    std::vector<std::pair<std::string, Int>> rows;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
      const std::size_t cut = line.rfind(',') + 1, digits = line.size() - cut;
      if (!digits || digits > 17 || line.find_first_not_of("0123456789", cut) != line.npos) {
        rows.push_back({line, -1});
        continue;
      }
      const auto [place, is_new] = places.try_emplace(line.substr(0, cut), rows.size());
      if (is_new) rows.push_back({place->first, 0});
      rows[place->second].second += std::stoll(line.substr(cut));
    }
    std::string result;
    for (const auto &[row, count] : rows) result += row + (count < 0 ? "" : std::to_string(count)) + '\n';
    return result;
  }

  // If this fails, the log is still right, only longer.
  void replace(const std::string &text, mode_t mode) const {
    const std::size_t cut = path.rfind('/') + 1;
    const std::string draft = path.substr(0, cut) + '.' + path.substr(cut) + ".draft";
    std::remove(draft.c_str());
    File file(std::fopen(draft.c_str(), "wxe"), std::fclose);
    const bool is_whole = file && fchmod(fileno(file.get()), mode & 0777) == 0 &&
                          std::fwrite(text.data(), 1, text.size(), file.get()) == text.size() && std::fclose(file.release()) == 0;
    if (!is_whole || std::rename(draft.c_str(), path.c_str()) != 0) std::remove(draft.c_str());
  }

  std::string path;
  std::mutex mutex;
  std::map<std::string, Tally> tallies;
  bool has_failed = false, has_ended = false;
};

inline void record(const ProblemType &type, const Problem &problem, const Selection &selection) {
  if (CallLog *log = CallLog::wanted()) log->add(type, problem, selection);
}

}  // namespace gemm_tuner::detail
#else
namespace gemm_tuner::detail {
inline void record(const ProblemType &, const Problem &, const Selection &) {}  // the log needs POSIX's locks
}
#endif
#endif  // GEMM_TUNER_CALL_LOG_HPP
