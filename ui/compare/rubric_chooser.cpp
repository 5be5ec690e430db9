#include "ui/compare/rubric_chooser.h"

#include "core/project/analysis/rival_rubrics.h"
#include "ui/widgets/controls.h"

namespace rubricator {

RubricChooser::RubricChooser(Session &session, QWidget *scope)
    : m_session(session), m_boxes{comboBox(Tr::tr("Left rubric")), comboBox(Tr::tr("Right rubric"))},
      m_names{headingLabel({}, 1), headingLabel({}, 1)}
{
    const AddAction add = session.actions().adder(scope, "compare", [this] { return m_blind; });
    m_votes = {keyButton(add({"preferA", Tr::tr("A is better"), keys("A")}, [this] { prefer(0); })),
               keyButton(add({"preferB", Tr::tr("B is better"), keys("B")}, [this] { prefer(1); })),
               keyButton(add({"preferNeither", Tr::tr("Equal"), keys("E")}, [this] { prefer({}); }))};
    for (QPushButton *vote : m_votes)
        withRole(vote, "");
    m_names[1]->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_open = panel(row({{m_boxes[0], 1}, {m_boxes[1], 1}}, 44));
    m_ballot = panel(row({{m_names[0], 1}, m_votes[0], m_votes[2], m_votes[1], {m_names[1], 1}}));
    setLayout(column({m_open, m_ballot}, 0, {9, 10, 20, 4}));
    for (size_t side = 0; side < 2; ++side) {
        connect(m_boxes.at(side), &QComboBox::activated, this, [this, side](int index) {
            const Rubric before = std::exchange(m_wanted.at(side), m_rubrics[size_t(index)]);
            if (m_wanted[0].id == m_wanted[1].id)
                m_wanted.at(1 - side) = before;
            showNames();
            emit changed();
        });
    }
}

void RubricChooser::showTask(Id<Task> task, bool blind)
{
    m_blind = blind;
    for (QComboBox *box : m_boxes)
        box->clear();
    QSet<Id<Rater>> models;
    m_rubrics.clear();
    for (const auto &[rubric, author] : m_session.read(ListRivalRubrics{task})) {
        m_rubrics.push_back(rubric);
        if (author.kind == RaterKind::Model)
            models.insert(author.id);
        for (QComboBox *box : m_boxes)
            box->addItem(rubric.name.isEmpty() || rubric.name == author.name
                             ? displayName(author)
                             : Tr::tr("%1, by %2").arg(rubric.name, displayName(author)));
    }

    for (size_t side = 0; side < 2 && m_rubrics.size() > 1; ++side) {
        m_wanted.at(side) = std::ranges::max(m_rubrics, {}, [&](const Rubric &rubric) {
            return std::tuple(side == 0 || rubric.id != m_wanted[0].id, rubric.id == m_wanted.at(side).id,
                              rubric.author == m_wanted.at(side).author, models.contains(rubric.author) == (side == 1));
        });
    }
    showNames();
}

std::pair<Id<Rubric>, Id<Rubric>> RubricChooser::chosen() const
{
    if (m_rubrics.size() < 2)
        return {};
    const auto [first, second] = std::pair(m_wanted[0].id, m_wanted[1].id);
    const bool swapped = m_blind && (RubricChoice::idOf(first, second, m_session.project().rater().id).value % 2 ==
                                     0) == (first < second);
    return swapped ? std::pair(second, first) : std::pair(first, second);
}

void RubricChooser::showNames()
{
    const std::array shown{chosen().first, chosen().second};
    const std::optional<RubricChoice> choice =
        m_session.read(LoadRubricChoice{shown[0], shown[1], m_session.project().rater().id});
    m_concealed = m_blind && !choice;
    for (size_t side = 0; side < 2; ++side) {
        m_boxes.at(side)->setCurrentIndex(
            int(std::ranges::find(m_rubrics, shown.at(side), &Rubric::id) - m_rubrics.begin()));
        const QString letter = side == 0 ? Tr::tr("Rubric A") : Tr::tr("Rubric B");
        m_names.at(side)->setText(m_concealed ? letter : Tr::tr("%1: %2").arg(letter, m_boxes.at(side)->currentText()));
        m_votes.at(side)->setChecked(choice && choice->preferred == shown.at(side));
    }
    m_votes[2]->setChecked(choice && !choice->preferred);
    m_open->setVisible(!m_blind);
    m_ballot->setVisible(m_blind);
}

void RubricChooser::prefer(std::optional<size_t> side)
{
    const auto [left, right] = chosen();
    if (m_blind && left) {
        const Id<Rubric> preferred = side ? std::array{left, right}.at(*side) : Id<Rubric>();
        m_session.check(
            m_session.project().apply(PreferRubric{left, right, preferred, m_session.project().rater().id}));
    }
    showNames();
}

} // namespace rubricator
