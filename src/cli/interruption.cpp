#include "cli/interruption.hpp"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "cli/program.hpp"
#include "lab/io/unfinished.hpp"

namespace kite::cli {
namespace {

[[noreturn]] void end_now(int /*signal*/) {
  lab::remove_unfinished();
  static_cast<void>(std::fputs("error: cancelled\n", stderr));
  std::_Exit(kExitBadInput);
}

}  // namespace

#if defined(_WIN32)

// Windows calls these handlers on a thread of their own, where they may wait for a lock.
void end_cleanly_if_interrupted() {
  for (const int signal : {SIGINT, SIGBREAK}) static_cast<void>(std::signal(signal, end_now));
}

void end_if_a_pipe_was_closed() {}

#else

// A handler could take no lock, so a thread waits for the signals instead.
void end_cleanly_if_interrupted() {
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));  // a limit on a file's size then fails the write
  sigset_t endings;
  sigemptyset(&endings);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    const bool is_under_nohup = std::signal(signal, SIG_DFL) == SIG_IGN && signal == SIGHUP;
    if (is_under_nohup) {
      static_cast<void>(std::signal(signal, SIG_IGN));
    } else {
      sigaddset(&endings, signal);
    }
  }
  sigset_t blocked = endings;
  sigaddset(&blocked, SIGPIPE);
  pthread_sigmask(SIG_BLOCK, &blocked, nullptr);
  std::thread([endings] {
    int signal = 0;
    if (sigwait(&endings, &signal) == 0) end_now(signal);
  }).detach();
}

void end_if_a_pipe_was_closed() {
  sigset_t closed_pipe;
  sigemptyset(&closed_pipe);
  sigaddset(&closed_pipe, SIGPIPE);
  pthread_sigmask(SIG_UNBLOCK, &closed_pipe, nullptr);
}

#endif

}  // namespace kite::cli
