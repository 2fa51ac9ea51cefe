#include "app/script/script.hpp"

#include "app/script/interpreter.hpp"
#include "app/services/files.hpp"

#include <future>
#include <thread>

namespace sixiron {

Script loadScript(const std::filesystem::path& path) {
    std::string text = readText(path);
    if (text.starts_with("#!"))
        text.replace(0, 2, "--");
    return {utf8(path), std::move(text)};
}

// Nothing interrupts one of Lua's own library functions, and a pattern match can take hours. So the script
// has a thread of its own, which is left behind with its state if it does not answer a cancel.
Project ScriptSession::run(const Script& script, const Project& project, const ScriptHost& host) {
    using namespace std::chrono_literals;
    constexpr auto pollInterval = 10ms;
    constexpr auto patience = 1s;

    if (!interpreter_)
        interpreter_ = std::make_shared<Interpreter>();
    interpreter_->attach(host);
    std::packaged_task<Project()> task(
        [interpreter = interpreter_, script, project] { return interpreter->run(script, project); });
    std::future<Project> result = task.get_future();
    std::thread worker(std::move(task));

    for (auto ignored = 0ms; result.wait_for(pollInterval) != std::future_status::ready;) {
        if (host.control.stopped())
            interpreter_->cancelled = true;
        ignored = interpreter_->cancelled && !interpreter_->inService ? ignored + pollInterval : 0ms;
        if (ignored > patience) {
            interpreter_->mute();
            interpreter_.reset();
            worker.detach();
            throw ScriptError(ScriptError::Kind::Cancelled, script.name + ": cancelled");
        }
    }
    worker.join();
    return result.get();
}

}  // namespace sixiron
