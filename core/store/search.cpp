#include "core/store/search.h"

#include "core/model/codec.h"
#include "core/model/error.h"
#include "core/model/text.h"

#include <sqlite3.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace rubricator {

namespace {

/// Looks through UTF-8 without decoding it. Three bytes of the words rule out nearly every place, a block at a time.
class Needle
{
public:
    explicit Needle(const QString &words)
    {
        std::vector<Probe> probes;
        bool placeKnown = true; // until a letter whose cases differ in length, such as Turkish ı and I
        for (const char32_t letter : words.toUcs4()) {
            const Cases &cases = m_letters.emplace_back(casesOf(letter));
            const std::string &one = cases.front();
            placeKnown =
                placeKnown && std::ranges::all_of(cases, [&](const auto &each) { return each.size() == one.size(); });
            for (size_t i = 0; placeKnown && i < one.size(); ++i) {
                uchar loose = 0;
                for (const std::string &each : cases)
                    loose |= uchar(one[i] ^ each[i]);
                probes.push_back({probes.size(), loose, uchar(one[i] | loose)});
            }
        }
        if (!probes.empty())
            m_probes = {probes.front(), probes[probes.size() / 2], probes.back()};
    }

    bool isIn(std::string_view text) const
    {
        if (m_letters.empty())
            return true;
        const size_t places = text.size() - std::min(text.size(), m_probes.back().offset);
        for (size_t first = 0; first < places; first += block) {
            // The last block overlaps the one before it, so as to stay inside the text.
            if (places >= block && !mayStartInBlock(text.data() + std::min(first, places - block)))
                continue;
            for (size_t at = first; at < std::min(first + block, places); ++at) {
                if (mayStartAt(text.data() + at) && starts(text.substr(at)))
                    return true;
            }
        }
        return false;
    }

private:
    using Cases = std::vector<std::string>;

    /// One byte of the words, with the bits in which its cases differ set. The default passes any byte.
    struct Probe {
        size_t offset = 0;
        uchar loose = 0xff;
        uchar wanted = 0xff;

        uchar missAt(const char *place) const { return uchar((place[offset] | loose) ^ wanted); }
    };

    static constexpr size_t block = 64;

    static Cases casesOf(char32_t letter)
    {
        const auto utf8 = [](char32_t each) { return QStringView(QChar::fromUcs4(each)).toUtf8().toStdString(); };
        if (std::ranges::count(apostrophes, letter) > 0)
            return {utf8(apostrophes[0]), utf8(apostrophes[1]), utf8(apostrophes[2])};
        const char32_t upper = QChar::toUpper(letter);
        // Sigma alone has two small forms.
        return upper == U'Σ' ? Cases{utf8(U'Σ'), utf8(U'σ'), utf8(U'ς')}
                             : Cases{utf8(letter), utf8(QChar::toLower(letter)), utf8(upper)};
    }

    uchar missAt(const char *place) const
    {
        return m_probes[0].missAt(place) | m_probes[1].missAt(place) | m_probes[2].missAt(place);
    }

    bool mayStartAt(const char *place) const { return missAt(place) == 0; }

    /// Of a fixed length and without branches, so that the compiler can use vector instructions.
    bool mayStartInBlock(const char *first) const
    {
        uchar least = 0xff;
        for (size_t i = 0; i < block; ++i)
            least = std::min(least, missAt(first + i));
        return least == 0;
    }

    bool starts(std::string_view text) const
    {
        for (const Cases &cases : m_letters) {
            const auto found =
                std::ranges::find_if(cases, [&](const std::string &each) { return text.starts_with(each); });
            if (found == cases.end())
                return false;
            text.remove_prefix(found->size());
        }
        return true;
    }

    std::vector<Cases> m_letters;
    std::array<Probe, 3> m_probes;
};

std::string_view bytesOf(sqlite3_value *value)
{
    const auto *data = static_cast<const char *>(sqlite3_value_blob(value));
    return {data, data ? size_t(sqlite3_value_bytes(value)) : 0};
}

using Needles = std::vector<Needle>;

void answerHolds(sqlite3_context *context, sqlite3_value **arguments)
{
    const auto answer = [&, text = bytesOf(arguments[0])](const Needles &needles) {
        sqlite3_result_int(context,
                           int(std::ranges::any_of(needles, [&](const Needle &each) { return each.isIn(text); })));
    };
    if (const auto *kept = static_cast<const Needles *>(sqlite3_get_auxdata(context, 1))) {
        answer(*kept);
        return;
    }
    const QStringList forms = encodingsOfAccents(QString::fromUtf8(QByteArrayView(bytesOf(arguments[1]))));
    auto needles = std::make_unique<Needles>(forms.begin(), forms.end());
    answer(*needles);
    sqlite3_set_auxdata(context, 1, needles.release(), [](void *kept) { delete static_cast<Needles *>(kept); });
}

/// No exception may pass through SQLite.
void holds(sqlite3_context *context, int, sqlite3_value **arguments)
{
    if (!attempt([&] { answerHolds(context, arguments); }))
        sqlite3_result_error_nomem(context);
}

} // namespace

int defineHolds(sqlite3 *connection)
{
    return sqlite3_create_function(connection, "holds", 2, SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_DIRECTONLY,
                                   nullptr, holds, nullptr, nullptr);
}

QString asInJson(const QString &words)
{
    return QString::fromUtf8(jsonBytes(QJsonArray{words})).sliced(2).chopped(2);
}

} // namespace rubricator
