import { Client, errors, HttpConnection, Transport, type estypes } from '@elastic/elasticsearch';
import type { ClientOptions, TransportRequestOptions, TransportRequestParams } from '@elastic/elasticsearch';
import { connectionTo, type Connection, type RemoteOptions } from '../connection.js';
import { noAnswer, refusal, RemoteError, retrying } from '../failure.js';

export interface Elasticsearch {
  /** Each of its calls backs off and fails as those of the other services do. */
  readonly client: Client;
  readonly connection: Connection;
}

export function connectToElasticsearch(options: RemoteOptions): Elasticsearch {
  const connection = connectionTo('elasticsearch', options);
  const client = new Client({
    node: connection.url,
    headers: connection.headers,
    tls: connection.tls,
    requestTimeout: connection.timeout,
    maxRetries: 0,
    // The default kind of connection takes no address with a path, as behind a reverse proxy.
    // The client's types mistake this option's class for its module.
    Connection: HttpConnection as unknown as ClientOptions['Connection'],
    Transport: patientTransport(connection),
  });
  return { client, connection };
}

function patientTransport(connection: Connection): typeof Transport {
  return class extends Transport {
    constructor(options: ConstructorParameters<typeof Transport>[0]) {
      // Plain JSON suits every version. The client would ask for version 9's own media type, which 8.19 refuses.
      super({ ...options, vendoredHeaders: undefined });
    }

    override request<Result>(params: TransportRequestParams, options?: TransportRequestOptions): Promise<Result> {
      const attempt = async (): Promise<Result> => {
        const result = await super
          .request(params, { ...options, meta: true })
          .catch((error: unknown) => Promise.reject(translate(connection, error)));
        // The client would take a redirect for a success.
        if (result.statusCode >= 300 && result.statusCode < 400) throw refusal(connection, result.statusCode, '');
        return (options?.meta ? result : result.body) as Result;
      };
      // Cleaning up must go on after an interruption.
      return retrying(params.method === 'DELETE' ? { ...connection, signal: undefined } : connection, attempt);
    }
  };
}

function translate(connection: Connection, error: unknown): unknown {
  if (error instanceof errors.ResponseError) {
    const cause = (error.body as Partial<estypes.ErrorResponseBase> | undefined)?.error;
    const detail = cause?.type ? describeCause(cause.root_cause?.[0] ?? cause) : error.message;
    return refusal(connection, error.statusCode ?? 500, detail, error.headers?.['retry-after']);
  }
  if (error instanceof errors.ProductNotSupportedError || error instanceof errors.DeserializationError) {
    return new RemoteError(`The answer of ${connection.label} is not Elasticsearch's. Check the address and its port.`);
  }
  return error instanceof errors.ElasticsearchClientError ? noAnswer(connection, error) : error;
}

export function describeCause({ type, reason }: estypes.ErrorCause): string {
  return reason ? `${type}: ${reason}` : type;
}
