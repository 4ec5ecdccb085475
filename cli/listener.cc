#include "cli/listener.h"

#include <httplib.h>

#include <mutex>
#include <thread>

#include <fmt/core.h>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/text.h"

namespace sharklab {
namespace {

constexpr const char* kLoopback = "127.0.0.1";

enum HttpStatus {
  kBadRequest = 400,
  kForbidden = 403,
  kWrongMethod = 405,
  kNoLength = 411,
  kTooLarge = 413,
  kWrongType = 415
};

struct Refusal {
  HttpStatus status;
  std::string why;
};

// Before its body is read.
std::optional<Refusal> RefusalOf(const httplib::Request& request, size_t most_bytes) {
  // A browser puts these in, and a page cannot change them. A page that has had its own name
  // pointed at this machine still shows in the host.
  const std::string origin = request.get_header_value("Origin");
  const std::string host = Lowered(request.get_header_value("Host"));
  const std::string host_name = host.substr(0, host.rfind(':'));
  const bool is_an_extension = origin.substr(0, origin.find("://")).ends_with("-extension");
  if (request.has_header("Origin") && !is_an_extension)
    return Refusal{kForbidden, "a request from the web page " + Quoted(origin)};
  if (host_name != "localhost" && host_name != kLoopback)
    return Refusal{kForbidden, "a request for the host " + Quoted(host)};
  if (request.method != "POST") return Refusal{kWrongMethod, "a request that is not a POST"};
  if (!Lowered(request.get_header_value("Content-Type")).starts_with("application/json"))
    return Refusal{kWrongType, "a request that is not of the type application/json"};
  const std::optional<uint64_t> length =
      NumberIn<uint64_t>(request.get_header_value("Content-Length"));
  if (!length || request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding"))
    return Refusal{kNoLength, "a request that does not state its plain length"};
  if (*length > most_bytes)
    return Refusal{kTooLarge, "a request of over " + Counted(most_bytes, "byte")};
  return std::nullopt;
}

int Bind(httplib::Server& server, const std::vector<int>& ports) {
  // By default it would share a port with another listener, and get only some of what is sent.
  server.set_socket_options([](socket_t socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  for (const int port : ports) {
    const int bound = port == 0                              ? server.bind_to_any_port(kLoopback)
                      : server.bind_to_port(kLoopback, port) ? port
                                                             : -1;
    if (bound > 0) return bound;
  }
  throw SystemError(fmt::format(
      "cannot listen on port {}; name another with --port, and add it in the extension's options",
      ports.back()));
}

}  // namespace

void Listen(const Listener& listener) {
  httplib::Server server;
  std::mutex mutex;
  const auto refuse = [&](const Refusal& refusal, httplib::Response& response) {
    response.status = refusal.status;
    response.set_content(refusal.why + "\n", "text/plain");
    listener.on_refusal(refusal.why);
  };
  // The unread body of a refused request must not be taken for the next one.
  server.set_keep_alive_max_count(1);
  server.set_payload_max_length(listener.most_bytes);
  server.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
    const std::optional<Refusal> refusal = RefusalOf(request, listener.most_bytes);
    if (!refusal) return httplib::Server::HandlerResponse::Unhandled;
    const std::lock_guard lock(mutex);
    refuse(*refusal, response);
    return httplib::Server::HandlerResponse::Handled;
  });
  server.Post("/", [&](const httplib::Request& request, httplib::Response& response) {
    const std::lock_guard lock(mutex);
    try {
      listener.on_body(request.body);
    } catch (const std::runtime_error& error) {
      refuse({kBadRequest, error.what()}, response);
    }
  });
  listener.on_listening(Bind(server, listener.ports));
  const std::jthread stopper([&](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
      if (Interrupted()) server.stop();
    }
  });
  server.listen_after_bind();
}

}  // namespace sharklab
