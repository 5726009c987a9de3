FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/upstander
RUN /opt/upstander/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
COPY --from=build /opt/upstander /opt/upstander
RUN useradd --create-home --uid 10001 upstander && install -d -m 700 -o upstander /data
USER upstander
WORKDIR /data
VOLUME /data
ENV PATH=/opt/upstander/bin:$PATH UPSTANDER_HEALTH_PORT=8080
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import http.client as h, os, sys; c = h.HTTPConnection('127.0.0.1', int(os.environ['UPSTANDER_HEALTH_PORT']), 5); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
ENTRYPOINT ["upstander"]
CMD ["run", "--retry"]
