# Upstander's classifier on a Ray cluster: serve deploy ray-serve.yaml
# Every node needs Upstander with its `ray` extra, the model folder, and UPSTANDER_API_KEY
# in the environment that Ray was started from.
http_options:
  host: 127.0.0.1  # 0.0.0.0 lets other machines in
  port: 8000

applications:
  - name: upstander
    route_prefix: /
    import_path: upstander_classifier.service.ray_app:build
    args:
      model:  # a folder's absolute path; empty means the bundled model
      threads: 1  # the cores that each replica reserves
      device: cpu  # cuda reserves a GPU for each replica
    deployments:
      - name: classifier
        num_replicas: 2
