#include "core/providers/presets.h"

#include "core/model/error.h"
#include "core/model/secrets.h"
#include "core/providers/dialect.h"

namespace rubricator {

std::vector<Preset> endpointPresets()
{
    const auto own = [](Provider provider) { return dialectOf(provider).defaultBaseUrl(); };
    return {{"OpenAI", {.baseUrl = own(Provider::OpenAi)}},
            {"Anthropic", {.provider = Provider::Anthropic, .baseUrl = own(Provider::Anthropic)}},
            {"Google Gemini",
             {.provider = Provider::Gemini, .baseUrl = own(Provider::Gemini), .boxes = BoxConvention::ThousandYFirst}},
            {"Azure OpenAI", {.provider = Provider::Azure}},
            {"OpenRouter", {.baseUrl = "https://openrouter.ai/api/v1"}},
            {"DeepSeek", {.baseUrl = "https://api.deepseek.com", .shape = ReplyShape::Json, .timeoutSeconds = 660}},
            {"DashScope",
             {.baseUrl = "https://dashscope-intl.aliyuncs.com/compatible-mode/v1",
              .shape = ReplyShape::Json,
              .boxes = BoxConvention::Thousand}},
            {Tr::tr("Ollama on this computer"),
             {.provider = Provider::Ollama, .baseUrl = own(Provider::Ollama), .concurrency = 1}},
            {Tr::tr("vLLM on this computer"), {.baseUrl = "http://localhost:8000/v1", .concurrency = 32}},
            {Tr::tr("llama.cpp on this computer"), {.baseUrl = "http://localhost:8080/v1", .concurrency = 2}},
            {Tr::tr("Another OpenAI-compatible server"), {}}};
}

QString hostOf(const Endpoint &endpoint)
{
    return attempt([&] { return baseUrlOf(endpoint).authority(QUrl::FullyEncoded); })
        .value_or(withoutSecrets(endpoint.baseUrl));
}

} // namespace rubricator
