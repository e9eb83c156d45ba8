// Building and launching: what is kept for each device, and for each queue.
#ifndef GEMM_TUNER_LIBRARY_HPP
#define GEMM_TUNER_LIBRARY_HPP

#include "call_log.hpp"

#include <memory>

namespace gemm_tuner::detail {

template <class Handle>
using Owned = std::shared_ptr<std::remove_pointer_t<Handle>>;

// Calls one of OpenCL's functions whose last argument receives a status.
template <class Create, class Release, class... Arguments>
auto create(const char *name, Create function, Release release, Arguments... arguments) {
  cl_int status = CL_SUCCESS;
  const auto made = function(arguments..., &status);
  check(status, name);
  return Owned<decltype(made)>(made, release);
}

template <class Query, class Object>
std::string ask_text(Query query, Object object, cl_uint what) {
  std::size_t length = 0;
  check(query(object, what, 0, nullptr, &length), "An OpenCL query");
  std::string text(length, '\0');
  check(query(object, what, length, text.data(), nullptr), "An OpenCL query");
  return text;
}

// A driver that does not know the query is another maker's. Its answer has numbers of 32 or 64 bits.
inline bool has_lanes(const Lanes &lanes, cl_device_id device) {
  cl_uint words[32] = {}, least = 0;
  if (clGetDeviceInfo(device, lanes.query, sizeof words, words, nullptr) != CL_SUCCESS) return false;
  for (const cl_uint each : words) least = each && (!least || each < least) ? each : least;
  return least == lanes.size && begins_with_any(ask_text(clGetDeviceInfo, device, CL_DEVICE_NAME), lanes.names);
}

inline std::string binary(cl_program program, cl_device_id device) {
  const std::size_t count = ask<cl_uint>(clGetProgramInfo, program, CL_PROGRAM_NUM_DEVICES);
  std::vector<cl_device_id> devices(count);
  std::vector<std::size_t> sizes(count);
  const auto fetch = [&](cl_uint what, auto &into) {
    check(clGetProgramInfo(program, what, count * sizeof into[0], into.data(), nullptr), "clGetProgramInfo");
  };
  fetch(CL_PROGRAM_DEVICES, devices);
  fetch(CL_PROGRAM_BINARY_SIZES, sizes);
  std::vector<std::string> codes(count);
  std::vector<char *> places(count);
  for (std::size_t i = 0; i < count; i++) codes[i].resize(sizes[i]), places[i] = codes[i].data();
  fetch(CL_PROGRAM_BINARIES, places);
  return codes.at(std::size_t(std::find(devices.begin(), devices.end(), device) - devices.begin()));
}

struct NoKernel : Error {  // and nothing was enqueued
  using Error::Error;
};

// A lack of memory says nothing against a kernel.
inline bool is_passing(const Error &error) {
  return error.status == CL_OUT_OF_HOST_MEMORY || error.status == CL_MEM_OBJECT_ALLOCATION_FAILURE;
}

// Where the C library and the header differ. Each may be null.
struct Hooks {
  Owned<cl_program> (*build)(const class Session &, const Program &) = nullptr;  // in place of Session::compile
  bool (*works)(const std::shared_ptr<Session> &, const Solution &) = nullptr;   // asked before a solution's first use
};

struct Choice {
  Selection selection;
  cl_program program;
  Call call;
};

// The programs of one device in one context.
class Session : public std::enable_shared_from_this<Session> {
 public:
  Session(const Tables &of, Hooks with, cl_context where, cl_device_id on) : tables(of), context(where), device(on), hooks(with) {
    check(clRetainContext(context), "clRetainContext");
    retained.reset(context, clReleaseContext);
  }

  // Null if it does not build here, or must not.
  cl_program program(const Program &each) {
    const std::lock_guard lock(mutex);
    const auto [place, is_new] = built.try_emplace(&each);
    try {
      if (is_new && each.has_fixed_lanes && !has_lanes(tables.lanes, device)) {
        throw Error("A kernel is for another GPU's sub-groups or matrix instructions. Tune on this one.", CL_INVALID_DEVICE);
      }
      if (is_new) place->second = hooks.build ? hooks.build(*this, each) : compile(each);
    } catch (const Error &error) {
      last_failure = error.what();
      if (is_passing(error)) {
        built.erase(place);
        throw;
      }
    }
    return place->second.get();
  }

  // The first candidate that accepts the problem, builds, and has work-groups that the device allows.
  Choice choose(const Request &request) {
    const auto device_type = ask<cl_device_type>(clGetDeviceInfo, device, CL_DEVICE_TYPE);
    const auto max_buffer_bytes = ask<cl_ulong>(clGetDeviceInfo, device, CL_DEVICE_MAX_MEM_ALLOC_SIZE);
    const bool is_alike = is_built_alike(tables, device_type, ask_text(clGetDeviceInfo, device, CL_DEVICE_VENDOR));
    for (const auto &[solution, kind] : candidates(tables, request, is_alike, device_type)) {
      Call call = accepted(*solution, request.problem, max_buffer_bytes);
      const cl_program ready = call.launches.empty() ? nullptr : program(tables.programs[solution->program]);
      const auto is_allowed = [&](const Launch &launch) { return allows(ready, launch); };
      if (ready && std::all_of(call.launches.begin(), call.launches.end(), is_allowed) && works(*solution)) {
        return {{kind, solution->name}, ready, std::move(call)};
      }
    }
    throw NoKernel("gemm: no kernel can run this problem on this device. " + failure(), CL_INVALID_OPERATION);
  }

  std::string failure() {
    const std::lock_guard lock(mutex);
    return last_failure;
  }

  // These two throw Error.
  Owned<cl_program> compile(const Program &each) const {
    const std::string source = each.source.whole();
    const char *start = source.data();
    const std::size_t length = source.size();
    const auto made = finish(each, create("clCreateProgramWithSource", clCreateProgramWithSource, clReleaseProgram, context, 1u, &start, &length));
    return each.retarget ? load(each, tables.retarget(made.get(), device)) : made;
  }

  Owned<cl_program> load(const Program &each, const std::string &code) const {
    const std::size_t length = code.size();
    const auto *start = reinterpret_cast<const unsigned char *>(code.data());
    return finish(each, create("clCreateProgramWithBinary", clCreateProgramWithBinary, clReleaseProgram, context, 1u, &device, &length, &start, nullptr));
  }

  const Tables &tables;
  const cl_context context;
  const cl_device_id device;

 private:
  bool works(const Solution &solution) {
    if (!hooks.works) return true;
    const std::lock_guard lock(checking);
    if (const auto found = verdicts.find(&solution); found != verdicts.end()) return found->second;
    return verdicts[&solution] = hooks.works(shared_from_this(), solution);
  }

  // Some drivers understate the device's limit, and others the kernel's.
  bool allows(cl_program ready, const Launch &launch) const {
    std::size_t items = 1, limit = 0;
    for (const std::size_t size : launch.local_size) items *= size;
    if (items <= ask<std::size_t>(clGetDeviceInfo, device, CL_DEVICE_MAX_WORK_GROUP_SIZE)) return true;
    const auto kernel = create("clCreateKernel", clCreateKernel, clReleaseKernel, ready, launch.kernel);
    check(clGetKernelWorkGroupInfo(kernel.get(), device, CL_KERNEL_WORK_GROUP_SIZE, sizeof limit, &limit, nullptr),
          "clGetKernelWorkGroupInfo");
    return items <= limit;
  }

  Owned<cl_program> finish(const Program &each, Owned<cl_program> made) const {
    const cl_int status = clBuildProgram(made.get(), 1, &device, each.options, nullptr, nullptr);
    if (status == CL_SUCCESS) return made;
    std::size_t length = 0;
    clGetProgramBuildInfo(made.get(), device, CL_PROGRAM_BUILD_LOG, 0, nullptr, &length);
    std::string log(length, '\0');
    clGetProgramBuildInfo(made.get(), device, CL_PROGRAM_BUILD_LOG, length, log.data(), nullptr);
    throw Error("A build failed: " + log, status);
  }

  const Hooks hooks;
  Owned<cl_context> retained;
  std::mutex mutex, checking;
  std::map<const Solution *, bool> verdicts;
  std::map<const Program *, Owned<cl_program>> built;
  std::string last_failure;
};

// What the calls on one queue share: scratch memory, and kernels.
class QueueState {
 public:
  QueueState(std::shared_ptr<Session> of, cl_command_queue on) : session(std::move(of)), queue(on) {
    const auto properties = ask<cl_command_queue_properties>(clGetCommandQueueInfo, queue, CL_QUEUE_PROPERTIES);
    is_unordered = properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
    check(clRetainCommandQueue(queue), "clRetainCommandQueue");
    retained.reset(queue, clReleaseCommandQueue);
  }

  // Calls share the scratch memory, so even a queue with no order takes them in turn.
  Selection run(Request request, std::vector<cl_event> wait_for, cl_event *end) {
    const std::lock_guard lock(mutex);
    if (request.is_empty) {
      check(clEnqueueMarkerWithWaitList(queue, cl_uint(wait_for.size()), or_null(wait_for), end),
            "clEnqueueMarkerWithWaitList");
      return {"default", ""};
    }
    const Choice &choice = chosen(request);
    enqueue(choice, request, std::move(wait_for), end);
    record(session->tables.types[std::size_t(request.type)], request.problem, choice.selection);
    return choice.selection;
  }

  // For one thread at a time.
  void enqueue(const Choice &choice, Request &request, std::vector<cl_event> wait_for, cl_event *end) {
    if (const Int size = choice.call.workspace_bytes; size > workspace_bytes) {
      workspace = buffer(std::size_t(size), nullptr), workspace_bytes = size;
    }
    if (const Int count = choice.call.counters; count > counter_count) {
      std::vector<cl_uint> zeros(static_cast<std::size_t>(count));
      counters = buffer(zeros.size() * sizeof(cl_uint), zeros.data()), counter_count = count;
    }
    request.slots.insert(request.slots.end(), {workspace.get(), counters.get()});
    for (const Launch &launch : choice.call.launches) {
      const cl_kernel ready = kernel(choice.program, launch.kernel);
      for (cl_uint i = 0; i < launch.arguments.size(); i++) set(ready, i, launch.arguments[i], request.slots.data());
      if (last) wait_for.push_back(last.get());
      // An event costs the device time, so none is made unless it is needed.
      const bool tells = end && &launch == &choice.call.launches.back();
      cl_event event = nullptr;
      check(clEnqueueNDRangeKernel(queue, ready, cl_uint(launch.global_size.size()), nullptr,
                                   launch.global_size.data(), or_null(launch.local_size), cl_uint(wait_for.size()),
                                   or_null(wait_for), tells || is_unordered ? &event : nullptr),
            "clEnqueueNDRangeKernel");
      wait_for.clear();
      if (tells) *end = event;
      if (tells && is_unordered) check(clRetainEvent(event), "clRetainEvent");
      if (is_unordered) last.reset(event, clReleaseEvent);
    }
  }

  Owned<cl_mem> buffer(std::size_t size, void *content) const {
    const cl_mem_flags flags = CL_MEM_READ_WRITE | (content ? CL_MEM_COPY_HOST_PTR : 0);
    return create("clCreateBuffer", clCreateBuffer, clReleaseMemObject, session->context, flags, size, content);
  }

  cl_kernel kernel(cl_program program, const char *name) {
    auto &made = kernels[{program, name}];
    if (!made) made = create("clCreateKernel", clCreateKernel, clReleaseKernel, program, name);
    return made.get();
  }

  const std::shared_ptr<Session> session;
  const cl_command_queue queue;

 private:
  template <class T>
  static const T *or_null(const std::vector<T> &list) { return list.empty() ? nullptr : list.data(); }

  const Choice &chosen(const Request &request) {
    const std::string key = bytes(request.type) + bytes(request.problem);
    if (const auto found = choices.find(key); found != choices.end()) return found->second;
    Choice choice = session->choose(request);
    if (choices.size() == 1024) choices.clear();
    return choices.emplace(key, std::move(choice)).first->second;
  }

  void set(cl_kernel to, cl_uint i, const Argument &argument, const cl_mem *slots) {
    if (const auto *slot = std::get_if<Slot>(&argument)) {
      check(clSetKernelArg(to, i, sizeof(cl_mem), &slots[int(*slot)]), "clSetKernelArg");
    } else if (const auto *value = std::get_if<std::string>(&argument)) {
      check(clSetKernelArg(to, i, value->size(), value->data()), "clSetKernelArg");
    } else {
      session->tables.set_maps(*this, to, i, std::get<std::vector<TensorMap>>(argument), slots);
    }
  }

  Owned<cl_command_queue> retained;
  bool is_unordered = false;
  std::mutex mutex;
  std::map<std::string, Choice> choices;
  std::map<std::pair<cl_program, std::string>, Owned<cl_kernel>> kernels;
  Owned<cl_mem> workspace, counters;
  Int workspace_bytes = 0, counter_count = 0;
  Owned<cl_event> last;
};

struct Library {
  std::shared_ptr<QueueState> state(cl_command_queue queue) {
    const std::lock_guard lock(mutex);
    if (const auto found = states.find(queue); found != states.end()) return found->second;
    const auto context = ask<cl_context>(clGetCommandQueueInfo, queue, CL_QUEUE_CONTEXT);
    const auto device = ask<cl_device_id>(clGetCommandQueueInfo, queue, CL_QUEUE_DEVICE);
    auto session = sessions[{context, device}];
    if (!session) session = sessions[{context, device}] = std::make_shared<Session>(tables, hooks, context, device);
    forget_abandoned();
    return states[queue] = std::make_shared<QueueState>(session, queue);
  }

  void release(cl_command_queue queue) {
    const std::lock_guard lock(mutex);
    states.erase(queue);
    if (!queue) states.clear(), sessions.clear();
  }

  // A program may make queues and contexts without end, and never call `release`. A queue that is forgotten
  // though still in use only gets a new state, so a driver's count of references need not be right.
  void forget_abandoned() {
    for (auto each = states.begin(); each != states.end();) {
      const bool is_ours = ask<cl_uint>(clGetCommandQueueInfo, each->first, CL_QUEUE_REFERENCE_COUNT) == 1;
      each = is_ours || states.size() >= most_queues ? states.erase(each) : std::next(each);
    }
    for (auto each = sessions.begin(); each != sessions.end() && sessions.size() > contexts_kept;) {
      each = each->second.use_count() <= 1 ? sessions.erase(each) : std::next(each);
    }
  }

  static constexpr std::size_t most_queues = 256, contexts_kept = 4;

  const Tables tables;
  const Hooks hooks{};
  std::mutex mutex{};
  std::map<std::pair<cl_context, cl_device_id>, std::shared_ptr<Session>> sessions{};
  std::map<cl_command_queue, std::shared_ptr<QueueState>> states{};
};

}  // namespace gemm_tuner::detail
#endif  // GEMM_TUNER_LIBRARY_HPP
