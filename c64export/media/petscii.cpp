#include "c64export/media/petscii.hpp"

#include "c64export/media/d64.hpp"

#include <algorithm>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <unicode/translit.h>
#include <unicode/uchar.h>

namespace sixiron {
namespace {

void spellInAscii(icu::UnicodeString& text) {
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    static const std::unique_ptr<icu::Transliterator> speller = [] {
        UErrorCode status = U_ZERO_ERROR;
        return std::unique_ptr<icu::Transliterator>(
            icu::Transliterator::createInstance("NFKC; Any-Latin; Latin-ASCII", UTRANS_FORWARD, status));
    }();
    if (!speller)
        throw std::runtime_error("the ICU library has no transliteration data");
    speller->transliterate(text);
}

/// The C64's nearest character, or 0.
char nearest(UChar32 character) {
    if (character >= 'a' && character <= 'z')
        return static_cast<char>(character - 'a' + 'A');
    if ((character >= ' ' && character <= '[') || character == ']')
        return static_cast<char>(character);
    if (u_isUWhiteSpace(character) != 0)
        return ' ';
    constexpr std::u32string_view from = U"{}\\|_~`¡¿·";
    constexpr std::string_view to = "()//--'!?.";
    const std::size_t at = from.find(static_cast<char32_t>(character));
    return at == std::u32string_view::npos ? '\0' : to[at];
}

}  // namespace

Petscii toPetscii(std::string_view utf8) {
    icu::UnicodeString text = icu::UnicodeString::fromUTF8({utf8.data(), static_cast<int>(utf8.size())});
    // Loading the transliterator takes longer than a small export, and most names do not need it.
    if (std::any_of(utf8.begin(), utf8.end(), [](char byte) { return (byte & 0x80) != 0; }))
        spellInAscii(text);

    Petscii result;
    icu::UnicodeString lost;
    for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
        const UChar32 character = text.char32At(at);
        if (const char near = nearest(character)) {
            result.text += near;
        } else if ((U_GET_GC_MASK(character) & (U_GC_MN_MASK | U_GC_CF_MASK | U_GC_LM_MASK)) == 0) {
            result.text += '?';
            if (lost.indexOf(character) < 0)
                lost.append(character);
        }
    }
    lost.toUTF8String(result.lost);
    return result;
}

std::string toDiskName(std::string_view utf8, std::string_view fallback) {
    std::string name;
    for (const char character : toPetscii(utf8).text) {
        const char safe = driveCharacters.find(character) == std::string_view::npos ? character : ' ';
        if (safe != ' ' || (!name.empty() && name.back() != ' '))
            name += safe;
    }
    name.resize(std::min(name.size(), diskNameLength));
    if (name.ends_with(' '))
        name.pop_back();
    return name.empty() ? std::string(fallback) : name;
}

}  // namespace sixiron
