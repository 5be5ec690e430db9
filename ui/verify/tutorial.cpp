#include "ui/verify/tutorial.h"

#include "core/project/designs/perturbing.h"
#include "ui/canvas/design_view.h"
#include "ui/session/loader.h"
#include "ui/widgets/dialog.h"

namespace rubricator {

namespace {

class Tutorial : public Dialog
{
public:
    Tutorial(QWidget *parent, Session &session)
        : Dialog(
              parent, Tr::tr("The twelve kinds of flaw"),
              Tr::tr(
                  "Each question asks about one of these. Real ones are often subtler, and some designs have nothing wrong.")),
          m_title(headingLabel(Tr::tr("Loading…"), 1.05)), m_good(new DesignView(Tr::tr("Good example"))),
          m_flawed(new DesignView(Tr::tr("Flawed example"))), m_loading(session, m_flawed)
    {
        for (DesignView *view : {m_good, m_flawed})
            view->setFocusPolicy(Qt::NoFocus);
        add(m_title);
        add({row({column({sectionLabel(Tr::tr("No flaw")), {m_good, 1}}, 4),
                  column({sectionLabel(Tr::tr("Flaw")), {m_flawed, 1}}, 4)},
                 12),
             1});
        m_next = button(Tr::tr("Next"), [this] { goOn(); }, "primary");
        addSideButton(m_next);
        addSideButton(button(Tr::tr("Back", "to the one before"), [this] { turnTo(m_page - size_t(m_page > 0)); }));
        m_next->setDefault(true);
        m_next->setFocus();
        resizeWithin({820, 720});
        m_loading.load(Loader::Now, MakeFlawExamples(), [this](std::vector<FlawExample> examples) {
            m_examples = std::move(examples);
            turnTo(0);
        });
    }

private:
    void goOn()
    {
        if (m_page + 1 < m_examples.size())
            turnTo(m_page + 1);
        else
            accept();
    }

    void turnTo(size_t page)
    {
        if (page >= m_examples.size())
            return;
        const auto &[label, good, flawed] = m_examples[m_page = page];
        m_title->setText(Tr::tr("%1 of %2 · %3: %4. %5")
                             .arg(page + 1)
                             .arg(m_examples.size())
                             .arg(label.group, label.name, label.explanation));
        m_good->setPicture(good.size(), std::make_shared<const Pyramid>(good));
        m_flawed->setPicture(flawed.size(), std::make_shared<const Pyramid>(flawed));
        m_next->setText(page + 1 < m_examples.size() ? Tr::tr("Next") : Tr::tr("Start verifying"));
    }

    std::vector<FlawExample> m_examples;
    size_t m_page = 0;
    QLabel *m_title;
    DesignView *m_good;
    DesignView *m_flawed;
    QPushButton *m_next;
    Loader m_loading;
};

} // namespace

void showTutorial(QWidget *parent, Session &session)
{
    (new Tutorial(parent, session))->open();
}

} // namespace rubricator
