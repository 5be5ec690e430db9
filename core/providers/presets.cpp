#include "core/providers/presets.h"

#include "core/model/error.h"
#include "core/providers/dialect.h"

namespace rubricator {

std::vector<Preset> endpointPresets()
{
    return {
        {"OpenAI", {.baseUrl = "https://api.openai.com/v1"}},
        {"OpenRouter", {.baseUrl = "https://openrouter.ai/api/v1"}},
        {"DeepSeek", {.baseUrl = "https://api.deepseek.com", .shape = ReplyShape::Json}},
        {"DashScope", {.baseUrl = "https://dashscope-intl.aliyuncs.com/compatible-mode/v1", .shape = ReplyShape::Json}},
        {Tr::tr("vLLM on this computer"), {.baseUrl = "http://localhost:8000/v1", .concurrency = 32}},
        {Tr::tr("llama.cpp on this computer"), {.baseUrl = "http://localhost:8080/v1", .concurrency = 2}},
        {Tr::tr("Another OpenAI-compatible server"), {}},
    };
}

QString hostOf(const Endpoint &endpoint)
{
    return attempt([&] { return baseUrlOf(endpoint).authority(QUrl::FullyEncoded); }).value_or(endpoint.baseUrl);
}

} // namespace rubricator
