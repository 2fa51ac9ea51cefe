#include "app/editor/main_window.hpp"
#include "app/services/users_cache.hpp"

#include <QApplication>
#include <QCommandLineParser>

#include <clocale>

int main(int argc, char** argv) {
    QApplication application(argc, argv);
    // Qt takes on the user's locale, which would put a decimal comma in what C and Lua read and write.
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setOrganizationName("sixiron");
    QApplication::setApplicationName("sixiron-editor");
    QApplication::setApplicationDisplayName("Sixiron");
    QApplication::setApplicationVersion(SIXIRON_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription("Level editor and physics sandbox for golf on the Commodore 64.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", "A project, such as course.golf.json.", "[FILE]");
    parser.process(application);
    if (parser.positionalArguments().size() > 1)
        parser.showHelp(2);

    sixiron::useUsersCache();
    sixiron::MainWindow window;
    window.start(parser.positionalArguments().value(0));
    return QApplication::exec();
}
