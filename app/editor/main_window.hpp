#pragma once

#include <QString>

#include <memory>

namespace sixiron {

class Checker;
class EditorContext;
class FileKeeper;
class Shell;
class Workbench;

/// The whole editor: a shell with every feature wired into it.
class MainWindow {
public:
    MainWindow();
    ~MainWindow();

    /// Shows the window, with the file or, if none is given, the start page.
    void start(const QString& file = {});

    EditorContext& context();
    FileKeeper& file() { return *file_; }
    Workbench& workbench() { return *workbench_; }
    const Checker& checker() const { return *checker_; }

private:
    std::unique_ptr<Shell> shell_;
    Workbench* workbench_ = nullptr;
    FileKeeper* file_ = nullptr;
    Checker* checker_ = nullptr;
};

}  // namespace sixiron
