import helmet from '@fastify/helmet';
import Fastify, {
  type FastifyBaseLogger,
  type FastifyError,
  type FastifyReply,
  type FastifyRequest,
} from 'fastify';
import { serializerCompiler, validatorCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Log } from '../log.ts';
import { ApiError, toApiError } from './api-error.ts';
import type { Api } from './api.ts';

function refusalOf(error: FastifyError): ApiError {
  if (error.validation) {
    const whole = error.validationContext ?? 'request';
    const problems = error.validation.map(
      ({ instancePath, message }) =>
        [instancePath.slice(1).replaceAll('/', '.') || whole, message ?? 'Invalid'] as const,
    );
    const summary = problems.slice(0, 5).map((problem) => problem.join(': '));
    return new ApiError(400, 'invalid_input', summary.join('; '), Object.fromEntries(problems));
  }
  const status = error.statusCode ?? 500;
  return status < 500 ? new ApiError(status, 'invalid_input', error.message) : toApiError(error);
}

function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = refusalOf(error);
  if (refusal.status >= 500 && refusal !== (error as Error))
    request.log.error({ err: error }, 'A request failed');
  void reply.status(refusal.status).send(refusal.body);
}

/** Fastify with Thrum's validation, error shape and headers, and no routes yet. */
export async function createApi(log: Log): Promise<Api> {
  const loggerInstance: FastifyBaseLogger = log.child(
    {},
    { level: log.level === 'info' ? 'warn' : log.level },
  );
  const api = Fastify({
    loggerInstance,
    forceCloseConnections: true,
    frameworkErrors: answerError,
    // A code of 64 characters, each up to four bytes, percent-encoded.
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 768 },
  }).withTypeProvider<ZodTypeProvider>();

  api.setValidatorCompiler(validatorCompiler);
  api.setSerializerCompiler(serializerCompiler);
  api.setErrorHandler(answerError);

  // Many HTTP clients label a POST as JSON even when it has no body.
  const parseJson = api.getDefaultJsonParser('error', 'error');
  api.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body: string, done) => {
    if (body === '') done(null, undefined);
    else void parseJson(request, body, done);
  });

  await api.register(helmet, {
    // Plants often serve Thrum over plain HTTP, so whatever presumes TLS is left to the reverse proxy.
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
        fontSrc: ["'self'", 'data:'],
        styleSrc: ["'self'", "'unsafe-inline'"],
      },
    },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  return api;
}
