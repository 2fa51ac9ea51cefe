#include "app/editor/document/examples.hpp"

#include "app/services/files.hpp"
#include "app/services/named_files.hpp"
#include "app/services/renamed_files.hpp"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace sixiron {
namespace {

namespace fs = std::filesystem;

/// Holds HASH/EXAMPLE/FILE. A release that changes a file changes the hash, so a recovery file's names last.
QString store() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/examples/";
}

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    file.open(QIODevice::ReadOnly);
    return file.readAll();
}

struct Unpacked {
    QString example;
    QString file;  ///< Its path in the example's folder.
};

std::optional<Unpacked> unpackedAs(const std::string& name) {
    const QString path = QString::fromStdString(name);
    if (!path.startsWith(store()))
        return std::nullopt;
    const QString inside = path.mid(store().size());
    return Unpacked{inside.section('/', 1, 1), inside.section('/', 2)};
}

/// The project's unpacked files: by example, each one's path in it and its bytes.
std::map<QString, std::map<QString, std::string>> unpackedFiles(const Project& project) {
    std::map<QString, std::map<QString, std::string>> examples;
    for (const NamedFile& named : namedFiles(project))
        if (const auto unpacked = unpackedAs(named.name); unpacked && hasContent(utf8Path(named.name)))
            examples[unpacked->example][unpacked->file] = readBytes(utf8Path(named.name));
    return examples;
}

/// Whether the files can go there without replacing anything.
bool hasRoom(const QString& folder, const std::map<QString, std::string>& files) {
    return !QFileInfo(folder).isFile() && std::ranges::all_of(files, [&](const auto& file) {
        const QString path = folder + "/" + file.first;
        return !QFileInfo::exists(path) || bytesOf(path).toStdString() == file.second;
    });
}

}  // namespace

QStringList examplePaths() {
    QStringList paths;
    for (const QFileInfo& file : QDir(":/courses").entryInfoList({"*.golf.json"}))
        paths.append(file.filePath());
    return paths;
}

ProjectFile readExample(const QString& path) {
    ProjectFile example = readProject(bytesOf(path).toStdString());
    const QString bundle = QFileInfo(path).path() + "/";
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (const NamedFile& named : namedFiles(example.project))
        hash.addData(bytesOf(bundle + QString::fromStdString(named.name)));
    const QString folder = store() + hash.result().toHex().left(8) + "/";
    example.project = withFilesRenamed(std::move(example.project), [&](const std::string& name) {
        const QString copy = folder + QString::fromStdString(name);
        QDir().mkpath(QFileInfo(copy).path());
        QFile::copy(bundle + QString::fromStdString(name), copy);
        return copy.toStdString();
    });
    return example;
}

Project withExampleFilesIn(const fs::path& folder, Project project) {
    const QDir beside(pathText(folder));
    std::map<QString, QString> homes;
    for (const auto& [example, files] : unpackedFiles(project)) {
        QString& home = homes[example] = example;
        for (int number = 2; !hasRoom(beside.filePath(home), files); ++number)
            home = example + "-" + QString::number(number);
        for (const auto& [file, bytes] : files) {
            const QFileInfo copy(beside.filePath(home + "/" + file));
            if (!copy.exists()) {
                beside.mkpath(copy.path());
                writeAtomically(toPath(copy.filePath()), bytes);
            }
        }
    }
    return withFilesRenamed(std::move(project), [&](const std::string& name) {
        const std::optional<Unpacked> unpacked = unpackedAs(name);
        return unpacked && homes.contains(unpacked->example)
                   ? (homes.at(unpacked->example) + "/" + unpacked->file).toStdString()
                   : name;
    });
}

}  // namespace sixiron
