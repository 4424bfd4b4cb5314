#include "runner/jvm.hpp"

#include <functional>
#include <memory>

#include "results/java_version.hpp"
#include "runner/launcher.hpp"
#include "runner/machine.hpp"
#include "runner/mode.hpp"
#include "runner/workspace.hpp"
#include "spec/catalogue.hpp"
#include "support/input_error.hpp"

namespace cts {
namespace {

constexpr double default_timeout_seconds = 30;
constexpr std::size_t most_probe_facts = 65536;

void learn_facts(JvmInfo& info, const std::string& facts) {
  for (const std::string& line : split(facts, "\n")) {
    const auto [key, value] = cut(line, "=");
    if (key == "jvmti.version") {
      const int version = parse_number(value).value_or(0);
      info.release = release_of_jvmti_version(version);
      info.jvmti_version =
          to_string(JavaVersion{(version >> 16) & 0xfff, (version >> 8) & 0xff, version & 0xff});
    } else if (key == "jvmti.capability") {
      info.capabilities.emplace_back(value);
    } else if (!value.empty()) {
      info.properties[std::string(key)] = value;
    }
  }
  if (info.jvmti_version.empty()) {
    info.release = java_version_of(info.property("java.version")).front();
  }
}

// Tries a JVM with less and less, until one launch runs Java code: as asked, without the agent,
// then without the mode's options too.
class Probe {
 public:
  Probe(Jvm& jvm, Mode mode, const Suite& suite, ProcessPool& pool)
      : jvm_(jvm), mode_(std::move(mode)), tools_(suite.folder() / "tools"), pool_(pool) {}

  void start() { launch(Step::with_agent); }

 private:
  enum class Step : std::uint8_t { with_agent, without_agent, without_mode };

  void launch(Step step) {
    pool_.add([this, step] { return prepare(step); },
              [this, step](const Ending& ending) { finish(step, ending); });
  }

  Launch prepare(Step step) {
    workspace_ = std::make_unique<Workspace>();
    const std::string facts = workspace_->trace_file();
    Strings words = jvm_.command;
    if (step == Step::with_agent) {
      words.push_back(fmt::format("-agentpath:{}={}", (tools_ / "probe.so").string(), facts));
    } else if (step == Step::without_mode) {
      words.resize(words.size() - mode_.options.size());
    }
    append(words, {"-cp", tools_ / "probe", "Probe", facts, "java.vm.name", "java.vm.vendor",
                   "java.vm.version", "java.vm.info", "java.version", "java.runtime.version",
                   "java.home", "os.arch"});
    return workspace_->launch(words, jvm_.timeout_seconds);
  }

  void finish(Step step, const Ending& ending) {
    const std::unique_ptr<Workspace> workspace = std::move(workspace_);
    if (!workspace) {
      throw InputError(ending.description);
    }
    learn_facts(jvm_.info, read_excerpt(workspace->trace_file(), most_probe_facts));
    if (!jvm_.info.properties.empty()) {
      conclude(step);
    } else if (workspace->is_disk_full()) {
      throw InputError(fmt::format("the disk is full at {}; TMPDIR chooses another place",
                                   workspace->path().parent_path().string()));
    } else if (step == Step::with_agent) {
      launch(Step::without_agent);
    } else if (step == Step::without_agent) {
      jvm_.obstacle = {Status::error,
                       fmt::format("the launcher {} and ran no Java program", ending.description),
                       workspace->output()};
      if (!mode_.options.empty()) {
        launch(Step::without_mode);
      }
    }
  }

  void conclude(Step step) {
    const std::string name = jvm_.info.property("java.vm.name");
    if (!mode_.vms.empty() && !matches_any_glob(mode_.vms, name)) {
      jvm_.obstacle = {Status::unsupported,
                       fmt::format("the mode {} is not for the {}", mode_.name, name), ""};
    } else if (const std::string processor = jvm_.info.property("os.arch");
               step == Step::without_agent && !names_processor(processor, this_processor())) {
      jvm_.obstacle = {Status::error,
                       fmt::format("the JVM is for {}, and this build of the suite is for {}",
                                   processor, this_processor()),
                       ""};
    } else if (step == Step::without_mode) {
      jvm_.obstacle->status = Status::unsupported;
      jvm_.obstacle->message =
          fmt::format("the JVM rejects the mode {} ({})", mode_.name, join(mode_.options, " "));
    }
  }

  Jvm& jvm_;
  Mode mode_;
  fs::path tools_;
  ProcessPool& pool_;
  std::unique_ptr<Workspace> workspace_;
};

std::vector<Mode> requested_modes(const JvmRequest& request, const Suite& suite) {
  if (request.modes.empty() && request.mode_files.empty()) {
    return {Mode{}};
  }
  std::vector<fs::path> files(request.mode_files.begin(), request.mode_files.end());
  if (request.modes.empty()) {
    return read_modes(files);
  }
  files.insert(files.begin(), suite.folder() / "modes.toml");
  return choose_modes(read_modes(files), split(join(request.modes, ","), ","));
}

}  // namespace

std::vector<Jvm> probe_jvms(const JvmRequest& request, const Suite& suite, ProcessPool& pool) {
  if (!fs::exists(suite.folder() / "tools/probe/Probe.class")) {
    throw InputError(fmt::format("the probe is missing from {}/tools", suite.folder().string()));
  }
  const std::vector<Mode> modes = requested_modes(request, suite);
  if (modes.empty()) {
    throw InputError(fmt::format("{} has no [[mode]]", request.mode_files.front()));
  }
  Strings paths;
  for (const std::string& path : request.jvms.empty() ? Strings{default_jvm()} : request.jvms) {
    add_once(paths, path);
  }
  std::vector<Jvm> jvms;
  for (const std::string& path : paths) {
    for (const Mode& mode : modes) {
      Jvm& jvm = jvms.emplace_back();
      jvm.info.jvm = path;
      jvm.info.mode = mode.name;
      jvm.info.options = request.options;
      append(jvm.info.options, mode.options);
      jvm.command = parse_launcher_prefix(request.launcher_prefix);
      jvm.command.push_back(find_launcher(path));
      std::ranges::transform(jvm.info.options, std::back_inserter(jvm.command), with_absolute_path);
      jvm.timeout_seconds = default_timeout_seconds * request.timeout_factor * mode.timeout_factor;
    }
  }
  std::vector<Probe> probes;
  probes.reserve(jvms.size());
  for (std::size_t i = 0; i < jvms.size(); ++i) {
    probes.emplace_back(jvms[i], modes[i % modes.size()], suite, pool).start();
  }
  pool.run();
  return jvms;
}

}  // namespace cts
