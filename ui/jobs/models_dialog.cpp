#include "ui/jobs/models_dialog.h"

#include "core/model/text.h"
#include "core/project/job_control.h"
#include "core/project/task_edits.h"
#include "core/providers/presets.h"
#include "core/store/jobs.h"

#include <QLineEdit>
#include <QSpinBox>
#include <QWidget>

namespace rubricator {

namespace {

QLineEdit *lineWithHint(const QString &placeholder)
{
    auto *line = new QLineEdit;
    line->setPlaceholderText(placeholder);
    return line;
}

std::optional<double> optionalNumber(const QLineEdit *line)
{
    const std::optional<double> number = parseNumber(line->text());
    if (!line->text().trimmed().isEmpty() && (!number || *number < 0 || *number > 1e7))
        throw Error(Tr::tr("“%1” should be a number of zero or more, or empty.").arg(line->accessibleName()));
    return number;
}

} // namespace

ModelsDialog::ModelsDialog(QWidget *parent, Session &session)
    : Dialog(
          parent, Tr::tr("Set up models"),
          Tr::tr(
              "Any server that speaks OpenAI's chat API will do. The key goes into this computer's keychain, never into the project.")),
      m_session(session), m_which(comboBox(Tr::tr("Model to edit"))), m_preset(comboBox({})), m_address(new QLineEdit),
      m_model(lineWithHint(Tr::tr("Its exact name from the service's list, such as gpt-4.1"))), m_key(new QLineEdit),
      m_name(lineWithHint(Tr::tr("The model's name"))), m_shape(comboBox({})), m_concurrency(new QSpinBox),
      m_temperature(lineWithHint(Tr::tr("The model's own"))), m_maxTokens(lineWithHint(Tr::tr("No limit"))),
      m_priceIn(lineWithHint(Tr::tr("USD a million tokens"))), m_priceOut(lineWithHint(Tr::tr("USD a million tokens"))),
      m_test(button(Tr::tr("Test connection"), [this] { test(); }))
{
    m_remove = button(Tr::tr("Remove"), [this] {
        if (m_session.check(removeAll<Profile>(m_session.project(), {Tr::tr("Remove a model")},
                                               {m_profiles[size_t(m_which->currentIndex())].id})))
            listProfiles();
    });
    m_key->setEchoMode(QLineEdit::Password);
    m_concurrency->setRange(1, 512);
    m_shape->addItems({Tr::tr("Strict (best)"), Tr::tr("Any JSON"), Tr::tr("Not enforced")});
    for (const Preset &preset : endpointPresets())
        m_preset->addItem(preset.name);
    connect(m_preset, &QComboBox::activated, this, [this](int index) {
        const Endpoint preset = endpointPresets().at(size_t(index)).endpoint;
        m_address->setText(preset.baseUrl);
        m_shape->setCurrentIndex(int(preset.shape));
        m_concurrency->setValue(preset.concurrency);
    });
    connect(m_which, &QComboBox::activated, this, &ModelsDialog::showProfile);

    setMinimumWidth(660);
    add(row({{m_which, 1}, m_remove}));
    add(form({{Tr::tr("Service"), m_preset},
              {Tr::tr("Server address"), m_address},
              {Tr::tr("Model"), m_model},
              {Tr::tr("API key"), m_key},
              {Tr::tr("Name in lists"), m_name}}));
    add(sectionLabel(Tr::tr("Optional")));
    add(row({form({{Tr::tr("Calls at a time"), m_concurrency},
                   {Tr::tr("Input price"), m_priceIn},
                   {Tr::tr("Output price"), m_priceOut}}),
             form({{Tr::tr("Reply format"), m_shape},
                   {Tr::tr("Temperature"), m_temperature},
                   {Tr::tr("Output tokens"), m_maxTokens}})},
            20));
    addSideButton(m_test);
    setMainButton(Tr::tr("Save"), [this] { return save(); });
    listProfiles();
    session.vault().warnIfUnavailable(
        this, [this](const QString &warning) { messages().post(MessageBar::Warning, warning); });
}

void ModelsDialog::listProfiles()
{
    m_profiles = m_session.read(rubricator::listProfiles);
    m_which->clear();
    for (const Profile &profile : m_profiles)
        m_which->addItem(profile.name);
    m_which->addItem(Tr::tr("Add a model"));
    m_which->setVisible(!m_profiles.empty());
    m_remove->setVisible(!m_profiles.empty());
    m_profiles.push_back({newId<Profile>(), {}, endpointPresets().front().endpoint});
    showProfile();
}

void ModelsDialog::showProfile()
{
    const auto &[id, name, endpoint] = m_profiles[size_t(m_which->currentIndex())];
    const auto numberText = [](const auto &number) { return number ? formatNumber(*number) : QString(); };
    const std::vector<Preset> presets = endpointPresets();
    const auto preset =
        std::ranges::find(presets, endpoint.baseUrl, [](const Preset &each) { return each.endpoint.baseUrl; });
    m_preset->setCurrentIndex(int(std::min(preset, presets.end() - 1) - presets.begin()));
    m_address->setText(endpoint.baseUrl);
    m_model->setText(endpoint.model);
    m_name->setText(name == endpoint.model ? QString() : name);
    m_shape->setCurrentIndex(int(endpoint.shape));
    m_concurrency->setValue(endpoint.concurrency);
    m_temperature->setText(numberText(endpoint.temperature));
    m_maxTokens->setText(numberText(endpoint.maxTokens));
    m_priceIn->setText(numberText(endpoint.priceIn));
    m_priceOut->setText(numberText(endpoint.priceOut));
    m_remove->setEnabled(!name.isEmpty());
    m_key->clear();
    m_key->setPlaceholderText(name.isEmpty() ? Tr::tr("From your account with the service; a local server needs none")
                                             : Tr::tr("Leave empty to keep the key stored for this server"));
}

Profile ModelsDialog::typedProfile() const
{
    Profile profile = m_profiles[size_t(m_which->currentIndex())];
    Endpoint &endpoint = profile.endpoint;
    endpoint.baseUrl = m_address->text().trimmed();
    endpoint.model = m_model->text().trimmed();
    endpoint.shape = ReplyShape(m_shape->currentIndex());
    endpoint.concurrency = m_concurrency->value();
    endpoint.temperature = optionalNumber(m_temperature);
    const std::optional<double> tokens = optionalNumber(m_maxTokens);
    endpoint.maxTokens = tokens ? std::optional(int(*tokens)) : std::nullopt;
    endpoint.priceIn = optionalNumber(m_priceIn);
    endpoint.priceOut = optionalNumber(m_priceOut);
    profile.name = m_name->text().trimmed().isEmpty() ? endpoint.model : m_name->text().trimmed();
    if (endpoint.baseUrl.isEmpty())
        throw Error(Tr::tr("Enter the server's address."));
    validate(endpoint);
    return profile;
}

void ModelsDialog::test()
{
    const Result<Profile> profile = attempt([&] { return typedProfile(); });
    if (!profile) {
        messages().post(MessageBar::Failure, profile.error().message);
        return;
    }
    m_test->setEnabled(false);
    messages().post(MessageBar::Info, Tr::tr("Asking %1 one short question…").arg(hostOf(profile->endpoint)));
    const auto ask = [this, endpoint = profile->endpoint](const QString &key) {
        testConnection(endpoint, key, this, [this](const Result<> &result) {
            m_test->setEnabled(true);
            messages().post(result ? MessageBar::Success : MessageBar::Failure,
                            result ? Tr::tr("It works: the model answered in the form that judging needs.")
                                   : result.error().message);
        });
    };
    m_key->text().isEmpty() ? m_session.vault().find(profile->endpoint, false, this, ask)
                            : ask(m_key->text().trimmed());
}

Result<> ModelsDialog::save()
{
    return attempt([&] {
        const Profile profile = typedProfile();
        orThrow(saveProfile(m_session.project(), profile));
        if (const QString key = m_key->text().trimmed(); !key.isEmpty()) {
            m_session.vault().keep(profile.endpoint, key, &m_session, [&session = m_session](const Result<> &kept) {
                if (!kept)
                    session.messages().post(MessageBar::Warning, kept.error().message);
            });
        }
    });
}

} // namespace rubricator
