#pragma once

#include <QString>

#include <memory>

namespace sixiron {

class Checker;
class EditorContext;
class FileKeeper;
class PlaySession;
class Workbench;

/// The whole editor: an EditorContext with every feature wired into it.
class MainWindow {
public:
    MainWindow();
    ~MainWindow();

    /// Shows the window, with the file or, if none is given, the start page.
    void start(const QString& file = {});

    EditorContext& context() { return *context_; }
    PlaySession& session() { return *session_; }
    FileKeeper& file() { return *file_; }
    Workbench& workbench() { return *workbench_; }
    const Checker& checker() const { return *checker_; }

private:
    std::unique_ptr<EditorContext> context_;
    Workbench* workbench_ = nullptr;
    FileKeeper* file_ = nullptr;
    Checker* checker_ = nullptr;
    PlaySession* session_ = nullptr;
};

}  // namespace sixiron
