#include <microhttpd.h>

// Swift cannot call variadic C functions.

// Without a certificate it speaks plain HTTP. The two texts must last as long as the daemon.
static inline struct MHD_Daemon *start_http_daemon(MHD_AccessHandlerCallback on_request,
                                                   MHD_RequestCompletedCallback on_completed,
                                                   MHD_NotifyConnectionCallback on_connection, void *server,
                                                   unsigned int idle_seconds, size_t header_bytes,
                                                   const char *certificate, const char *key) {
    unsigned int flags = MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_NO_LISTEN_SOCKET |
                         MHD_USE_ITC | (certificate ? MHD_USE_TLS : 0);
    struct MHD_OptionItem tls[] = {
        {MHD_OPTION_HTTPS_MEM_CERT, 0, (void *)certificate},
        {MHD_OPTION_HTTPS_MEM_KEY, 0, (void *)key},
        {MHD_OPTION_HTTPS_PRIORITIES, 0, (void *)"NORMAL:-VERS-TLS1.0:-VERS-TLS1.1"},
        {MHD_OPTION_END, 0, NULL},
    };
    struct MHD_OptionItem none[] = {{MHD_OPTION_END, 0, NULL}};
    return MHD_start_daemon(flags, 0, NULL, NULL, on_request, server,
                            MHD_OPTION_NOTIFY_COMPLETED, on_completed, server,
                            MHD_OPTION_NOTIFY_CONNECTION, on_connection, server,
                            MHD_OPTION_CONNECTION_TIMEOUT, idle_seconds,
                            MHD_OPTION_CONNECTION_MEMORY_LIMIT, header_bytes,
                            MHD_OPTION_THREAD_STACK_SIZE, (size_t)4 << 20,
                            MHD_OPTION_ARRAY, certificate ? tls : none,
                            MHD_OPTION_END);
}

static inline int socket_of_connection(struct MHD_Connection *connection) {
    const union MHD_ConnectionInfo *info = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD);
    return info ? info->connect_fd : -1;
}

static inline const struct sockaddr *peer_of_connection(struct MHD_Connection *connection) {
    const union MHD_ConnectionInfo *info = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS);
    return info ? info->client_addr : NULL;
}

// How Swift spells these enumerations depends on the library's version.

static const enum MHD_Result http_yes = MHD_YES, http_no = MHD_NO;
static const enum MHD_ValueKind http_headers = MHD_HEADER_KIND, http_query = MHD_GET_ARGUMENT_KIND;
static const enum MHD_ResponseMemoryMode http_copy_buffer = MHD_RESPMEM_MUST_COPY;
static const enum MHD_ConnectionNotificationCode http_closed = MHD_CONNECTION_NOTIFY_CLOSED;
