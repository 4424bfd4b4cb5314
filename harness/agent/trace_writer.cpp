#include "agent/trace_writer.hpp"

#include <fcntl.h>
#include <sysexits.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

namespace cts {
namespace {

TraceWriter* process_trace = nullptr;

bool is_reserved_anywhere(char byte) { return byte < ' ' || byte > '~' || byte == '\\'; }
bool is_reserved_first(char byte) {
  return byte == ' ' || byte == '#' || byte == '[' || byte == '}';
}
bool is_reserved_last(char byte) { return byte == ' ' || byte == '{'; }

bool is_reserved(std::string_view text, std::size_t index) {
  return is_reserved_anywhere(text[index]) || (index == 0 && is_reserved_first(text[index])) ||
         (index + 1 == text.size() && is_reserved_last(text[index]));
}

bool has_reserved(std::string_view text) {
  // No early exit, so that the compiler can vectorize the loop.
  unsigned char found = 0;
  for (const char byte : text) {
    found |= static_cast<unsigned char>(is_reserved_anywhere(byte));
  }
  return found != 0 ||
         (!text.empty() && (is_reserved_first(text.front()) || is_reserved_last(text.back())));
}

int open_for_appending(const std::string& path) {
  const int descriptor =
      path.empty() ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
                   : open(path.c_str(), O_RDWR | O_CREAT | O_TRUNC | O_APPEND | O_CLOEXEC, 0666);
  if (descriptor < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write the trace " + path);
  }
  return descriptor;
}

}  // namespace

std::string escape_line(std::string_view text) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string escaped;
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (is_reserved(text, index)) {
      const auto byte = static_cast<unsigned char>(text[index]);
      escaped += {'\\', 'x', digits[byte / 16], digits[byte % 16]};
    } else {
      escaped += text[index];
    }
  }
  return escaped;
}

FileSink::FileSink(const std::string& path) : descriptor_(open_for_appending(path)) {}

FileSink::~FileSink() { close(descriptor_); }

void FileSink::append(std::initializer_list<std::string_view> pieces) {
  std::string joined;
  for (const std::string_view piece : pieces) {
    joined += piece;
  }
  for (std::string_view rest = joined; !rest.empty();) {
    const ssize_t written = write(descriptor_, rest.data(), rest.size());
    if (written >= 0) {
      rest.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno != EINTR) {
      give_up();
    }
  }
}

void FileSink::give_up() {
  std::perror("jvmti-cts: cannot write the trace");
  _exit(EX_IOERR);
}

TraceWriter::TraceWriter(std::unique_ptr<TraceSink> sink) : sink_(std::move(sink)) {
  sink_->append({"jvmti-cts trace 1\n"});
}

void TraceWriter::line(std::string_view section, std::string_view text) {
  std::string escaped;
  if (has_reserved(text)) {
    text = escaped = escape_line(text);
  }
  const std::lock_guard lock(mutex_);
  if (section == section_) {
    sink_->append({"  ", text, "\n"});
  } else {
    section_ = section;
    sink_->append({escape_line(section), "\n  ", text, "\n"});
  }
}

void TraceWriter::record(std::string_view text) {
  const std::lock_guard lock(mutex_);
  sink_->append({"@", escape_line(text), "\n"});
}

void TraceWriter::settle() {
  const std::lock_guard lock(mutex_);
  sink_->settle();
}

void open_trace(std::unique_ptr<TraceSink> sink) {
  process_trace = new TraceWriter(std::move(sink));
}

TraceWriter& trace_writer() { return *process_trace; }

}  // namespace cts
