// Built programs on disk, for the C library. They lie among the tuner's own builds, and are trimmed with them.
#ifndef GEMM_TUNER_PROGRAM_CACHE_HPP
#define GEMM_TUNER_PROGRAM_CACHE_HPP

#include "../library.hpp"

#include <fstream>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

namespace gemm_tuner::detail {

// FNV-1a, as 16 digits. It names files and finds damage. Keys themselves are compared whole.
inline std::string digest(std::string_view content) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const unsigned char each : content) hash = (hash ^ each) * 0x100000001b3;
  char digits[17];
  std::snprintf(digits, sizeof digits, "%016llx", static_cast<unsigned long long>(hash));
  return digits;
}

// Empty if there is none to write to.
inline std::string cache_folder() {
  for (const auto &[variable, rest] : {std::pair("GEMM_TUNER_CACHE", ""), {"XDG_CACHE_HOME", "/gemm-tuner"}, {"HOME", "/.cache/gemm-tuner"}}) {
    const char *root = std::getenv(variable);
    if (!root || !*root) continue;
    const std::string folder = std::string(root) + rest + "/builds/";
    for (std::size_t end = 0; (end = folder.find('/', end + 1)) != folder.npos;) mkdir(folder.substr(0, end).c_str(), 0755);
    return access(folder.c_str(), R_OK) == 0 ? folder : "";
  }
  return "";
}

// All that a binary depends on.
inline std::string cache_key(const Session &session, const Program &program) {
  std::string key = std::string("gemm-tuner program 1\n") + (program.retarget ? "retargeted\n" : "");
  const auto platform = ask<cl_platform_id>(clGetDeviceInfo, session.device, CL_DEVICE_PLATFORM);
  for (const cl_uint what : {CL_PLATFORM_NAME, CL_PLATFORM_VERSION}) key += ask_text(clGetPlatformInfo, platform, what);
  for (const cl_uint what : {CL_DEVICE_VENDOR, CL_DEVICE_NAME, CL_DEVICE_VERSION, CL_DRIVER_VERSION}) key += ask_text(clGetDeviceInfo, session.device, what);
  // Virtual machines give one name to CPUs of several generations.
  key += std::to_string(ask<cl_uint>(clGetDeviceInfo, session.device, CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT));
  const std::string source = program.source.whole();
  return key + '\0' + program.options + '\0' + std::to_string(source.size()) + '\0' + source;
}

// A file holds the key, the binary's digest and the binary. Empty unless it is whole and has this key.
inline std::string read_cached(const std::string &path, const std::string &key) {
  struct stat about;
  if (stat(path.c_str(), &about) != 0 || !S_ISREG(about.st_mode) || about.st_size > 1 << 30) return "";
  std::string content(std::size_t(about.st_size), '\0');
  std::ifstream(path, std::ios::binary).read(content.data(), std::streamsize(content.size()));
  if (content.size() <= key.size() + 16 || content.compare(0, key.size(), key) != 0) return "";
  const std::string code = content.substr(key.size() + 16);
  utimes(path.c_str(), nullptr);  // what was used longest ago is trimmed first
  return content.compare(key.size(), 16, digest(code)) == 0 ? code : "";
}

// Other processes see the whole file or none. If it cannot be written, the build itself is still good.
inline void write_cached(const std::string &path, const std::string &content) {
  std::string draft = path + ".XXXXXX.bin";
  const int file = mkstemps(draft.data(), 4);
  if (file < 0) return;
  const bool is_whole = ::write(file, content.data(), content.size()) == ssize_t(content.size());
  if (close(file) != 0 || !is_whole || std::rename(draft.c_str(), path.c_str()) != 0) std::remove(draft.c_str());
}

inline Owned<cl_program> load_or_compile(const Session &session, const Program &program) {
  const std::string folder = cache_folder(), key = cache_key(session, program), path = folder + "c-" + digest(key) + ".bin";
  if (folder.empty()) return session.compile(program);
  try {
    if (const std::string code = read_cached(path, key); !code.empty()) return session.load(program, code);
  } catch (const Error &) {  // the driver no longer takes it
  }
  const auto made = session.compile(program);
  try {
    // Asking for a binary can take a driver as long as the build did.
    const std::string code = access(folder.c_str(), W_OK) == 0 ? binary(made.get(), session.device) : "";
    if (!code.empty()) write_cached(path, key + digest(code) + code);
  } catch (const Error &) {  // the driver gives none
  }
  return made;
}

// Another kernel takes the call, so nothing else would tell why it is slow.
inline Owned<cl_program> cached_build(const Session &session, const Program &program) try {
  return load_or_compile(session, program);
} catch (const Error &error) {
  std::fprintf(stderr, "gemm-tuner: a kernel is not used on this device. %.300s\n", error.what());
  throw;
}

}  // namespace gemm_tuner::detail
#endif  // GEMM_TUNER_PROGRAM_CACHE_HPP
