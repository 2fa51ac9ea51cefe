#include "app/import/traits.hpp"

#include "core/course/words.hpp"

#include <QRegularExpression>

namespace sixiron {
namespace {

struct Word {
    std::string word;
    std::string plural;
    const ElementKind* kind = nullptr;
    Settings settings{};  ///< What the word itself says.
};

const std::vector<Word>& knownWords() {
    static const std::vector<Word> known = [] {
        std::vector<Word> words{{"fan", "fans", &elementKind("zone"), {{"force", "0, -20"}}},
                                {"black hole", "black holes", &elementKind("well"), {{"hazard", "true"}}},
                                {"blackhole", "blackholes", &elementKind("well"), {{"hazard", "true"}}},
                                {"blade", "blades", &elementKind("mover"), {{"turns", "1"}}},
                                {"door", "doors"},
                                {"bridge", "bridges"},
                                {"belt", "belts"},
                                {"spring", "springs"}};
        for (const ElementKind* kind : elementKinds())
            if (kind->name != "shape")
                words.push_back({std::string(kind->name), std::string(kind->key), kind});
        return words;
    }();
    return known;
}

std::string keyOf(const std::string& typed) {
    return QString::fromStdString(foldName(typed)).replace(' ', '_').replace('-', '_').toStdString();
}

/// One class or name, such as "Black hole 2 pull=20".
struct Label {
    const Word* word = nullptr;
    QStringList rest;  ///< Its other words and its numbers.
    Settings settings;

    explicit Label(const std::string& typed) {
        static const QRegularExpression setting(R"re(([\w-]+)\s*=\s*(?:"([^"]*)"|((?:,\s+|\S)+)))re");
        static const QRegularExpression token(R"(\p{L}+|\d+)");
        QString text = QString::fromStdString(typed);
        for (const QRegularExpressionMatch& match : setting.globalMatch(text))
            settings[keyOf(match.captured(1).toStdString())] =
                (match.captured(2) + match.captured(3)).toStdString();
        QStringList words;
        for (const QRegularExpressionMatch& match : token.globalMatch(text.remove(setting).toLower())) {
            const QString one = match.captured();
            if (one == "hazard" || one == "breakable") {
                settings.emplace(one.toStdString(), "true");
                continue;
            }
            rest << one;
            if (!one.front().isDigit())
                words << one;
        }
        for (const Word& known : knownWords())
            for (const std::string& spelling : {known.word, known.plural})
                if (const QString spelt = QString::fromStdString(spelling);
                    !word && means(words, known, spelt)) {
                    word = &known;
                    for (const QString& part : spelt.split(' '))
                        rest.removeOne(part);
                }
    }

    /// A word for ground may be one of several, and a switch or portal may have a name after it. Any other
    /// stands alone, so that "wishing well" is ground.
    static bool means(const QStringList& words, const Word& known, const QString& spelt) {
        if (known.kind == nullptr)
            return words.contains(spelt) && words.value(0) != "switch" && words.value(0) != "portal";
        return (known.word == "switch" || known.word == "portal" ? words.value(0) : words.join(' ')) == spelt;
    }
};

}  // namespace

bool namesElement(const std::string& label) {
    const Word* word = Label(label).word;
    return word != nullptr && word->kind != nullptr;
}

Traits readTraits(const std::vector<std::string>& labels, const Settings& settings, const Traits& inherited,
                  bool ground) {
    Traits traits;
    for (const auto& [key, value] : settings)
        traits.settings.emplace(keyOf(key), value);
    const Word* word = nullptr;
    for (const std::string& typed : labels) {
        Label label(typed);
        traits.settings.merge(label.settings);
        const bool decides = !word && label.word && !(ground && label.word->kind);
        word = decides ? label.word : word;
        if (!label.rest.isEmpty())
            traits.names.insert(decides ? traits.names.begin() : traits.names.end(),
                                label.rest.join(' ').toStdString());
    }
    if (word) {
        traits.word = word->word;
        traits.kind = word->kind;
    } else if (!(ground && inherited.kind)) {
        traits.word = inherited.word;
        traits.kind = inherited.kind;
    }
    // A layer's settings are for what the layer says that its things are.
    if (inherited.word.empty() || inherited.kind == traits.kind) {
        traits.settings.insert(inherited.settings.begin(), inherited.settings.end());
        if (!inherited.word.empty())
            traits.names.insert(traits.names.end(), inherited.names.begin(), inherited.names.end());
    }
    if (word)
        traits.settings.insert(word->settings.begin(), word->settings.end());
    return traits;
}

}  // namespace sixiron
